//! The same games, as people write their cards.

pub const SUIT_SYMBOLS: [&str; 4] = ["♣", "♦", "♥", "♠"];
pub const SUIT_WORDS: [&str; 4] = [" keriting", " wajik", " hati", " sekop"];

/// Replaces the suit letter of every card in a clean text.
pub fn with_suits(text: &str, suits: [&str; 4]) -> String {
    let (mut written, mut previous) = (String::new(), ' ');
    for character in text.chars() {
        match "CDHS".find(character) {
            Some(suit) if "A234567890JQK".contains(previous) => written.push_str(suits[suit]),
            _ => written.push(character),
        }
        previous = character;
    }
    written
}
