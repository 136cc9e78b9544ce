//! The words of Kartu, and what each one means.

pub(super) mod aces;
pub(super) mod count_words;
pub(super) mod date;
pub(super) mod joined_ranks;
pub(super) mod lexicon;
pub(super) mod lone_card;
pub(super) mod names;
pub(super) mod vocabulary;
