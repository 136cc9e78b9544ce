/// A human language: that of a keyword as it was typed, or of a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Bahasa Indonesia.
    Indonesian,
}

impl Language {
    pub(crate) const ALL: [Language; 2] = [Language::English, Language::Indonesian];

    /// The language for a locale such as `id_ID.UTF-8` or `en-GB`. `in` is the older code for
    /// Indonesian.
    pub(crate) fn of_locale(locale: &str) -> Language {
        match locale
            .to_ascii_lowercase()
            .split(['_', '-', '.', '@'])
            .next()
        {
            Some("id" | "in") => Language::Indonesian,
            _ => Language::English,
        }
    }
}
