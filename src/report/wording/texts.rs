//! The three texts of a diagnostic.

#[derive(Default)]
pub(crate) struct Words {
    pub message: String,
    /// The text shown under the marked place.
    pub label: String,
    /// The rule in plain words.
    pub help: String,
}

/// A message, a label and a help, each in English and in Indonesian.
macro_rules! words {
    ($language:expr, $message:literal $pesan:literal, $label:literal $tanda:literal, $help:literal $bantuan:literal $(,)?) => {
        $crate::report::wording::Words {
            message: $crate::report::say!($language, $message, $pesan),
            label: $crate::report::say!($language, $label, $tanda),
            help: $crate::report::say!($language, $help, $bantuan),
        }
    };
}
pub(super) use words;
