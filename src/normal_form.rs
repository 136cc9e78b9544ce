//! Unicode's composed form of a text. The app asks the browser for it, and so does without
//! tables that are a twentieth of its size.

/// `é` as one character, however it was typed.
pub(crate) fn composed(text: String) -> String {
    if text.is_ascii() { text } else { nfc(&text) }
}

#[cfg(not(all(target_family = "wasm", feature = "app")))]
fn nfc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

#[cfg(all(target_family = "wasm", feature = "app"))]
fn nfc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}
