//! The tokenizer for free text. Kartu's lexer splits a line, and `words.rs` gives the meanings.

use super::tokens::{Kind, Token, merge};
use super::words::{LONGEST_PHRASE, Word, is_laughter, stem, word_named};
use crate::cards::Suit;
use crate::normal_form::composed;
use crate::notation::{Lexeme, Shape, lexemes, rank_named, suit_named};

/// Tokenizes `typed`, skipping URLs. `offset` is where it starts in the whole text.
pub(super) fn tokens_of(typed: &str, offset: usize) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut is_in_a_link = false;
    lexemes(typed, offset, &mut |lexeme| {
        is_in_a_link =
            matches!(lexeme.text, "http" | "https" | "www") || (is_in_a_link && !lexeme.is_spaced);
        if !is_in_a_link {
            push_lexeme(&mut tokens, &lexeme);
        }
    });
    join_phrases(&mut tokens);
    settle_short_words(&mut tokens);
    tokens
}

fn push_lexeme(tokens: &mut Vec<Token>, lexeme: &Lexeme<'_>) {
    let text = composed(lexeme.text.to_lowercase());
    let token = |kind, text: &str| Token {
        kind,
        text: text.to_owned(),
        span: lexeme.span,
        is_spaced: lexeme.is_spaced,
    };
    let kind = match lexeme.shape {
        Shape::Card(card) => Kind::Card(card),
        Shape::Suit(suit) => Kind::Suit(suit),
        Shape::Mark(mark) => Kind::Mark(mark),
        Shape::Symbol => symbol(&text),
        Shape::Word => kind_of(&text),
    };
    if text == "🔟" {
        return tokens.push(token(kind_of("10"), "10"));
    }
    match two_words_in(&text) {
        Some((first, second)) if kind == Kind::Unknown => {
            let middle = (lexeme.span.start + first.len() as u32).min(lexeme.span.end);
            let [mut one, mut other] = [first, second].map(|it| token(kind_of(it), it));
            one.span.end = middle;
            other.span.start = middle;
            other.is_spaced = false;
            tokens.extend([one, other]);
        }
        _ => tokens.push(token(kind, &text)),
    }
}

fn symbol(text: &str) -> Kind {
    match text {
        "🃏" => Kind::Word(Word::Joker),
        "→" | "➡" | "⇒" | "➜" | "➔" | "»" | "⟶" => Kind::Mark(b'>'),
        "➖" => Kind::Mark(b'-'),
        "➕" => Kind::Mark(b'+'),
        "•" | "·" | "▪" | "●" => Kind::Mark(b'|'),
        "’" | "‘" => Kind::Mark(b'\''),
        // The keycap character of an emoji such as 1️⃣, which then reads as the list number `1)`.
        "\u{20e3}" => Kind::Mark(b')'),
        "×" => Kind::Word(Word::Yes),
        "✓" | "✔" | "✅" | "☑" => Kind::Word(Word::Yes),
        "✗" | "✘" | "❌" | "✖" => Kind::Word(Word::Not),
        "💎" => Kind::Suit(Suit::Diamonds),
        "🍀" | "☘" => Kind::Suit(Suit::Clubs),
        _ => Kind::Mark(b'!'),
    }
}

fn kind_of(word: &str) -> Kind {
    if word.bytes().all(|it| it.is_ascii_digit()) {
        return Kind::Number {
            value: word.parse().unwrap_or(i64::MAX),
            is_signed: false,
        };
    }
    let times = word.strip_suffix('x').or(word.strip_prefix('x'));
    let known = |word: &str| {
        // Do not accept `t` for ten here, or a stray letter would become a card.
        let rank = if word == "t" {
            None
        } else {
            rank_named(word).map(Kind::Rank)
        };
        let suit = || suit_named(word).map(Kind::Suit);
        word_named(word).map(Kind::Word).or(rank).or_else(suit)
    };
    match times.and_then(|it| it.parse().ok()) {
        Some(times) => Kind::Times(times),
        None if word == "sekali" || word == "once" => Kind::Times(1),
        None if word == "twice" => Kind::Times(2),
        None if word == "nol" || word == "zero" => kind_of("0"),
        None if is_laughter(word) => Kind::Word(Word::Filler),
        None => {
            // Stemming must not turn `KKKK` (four kings) into one `K`. `asnya` (the ace) is
            // allowed.
            let by_its_stem =
                || known(stem(word)).filter(|it| !matches!(it, Kind::Rank(_)) || word == "asnya");
            let ceki = word.contains("ceki").then_some(Kind::Word(Word::Ceki));
            known(word)
                .or_else(by_its_stem)
                .or(ceki)
                .unwrap_or(Kind::Unknown)
        }
    }
}

/// Splits a known word from a number that touches it, as in `R2`, `min4` and `30kartu`.
fn two_words_in(text: &str) -> Option<(&str, &str)> {
    let starts_with_a_digit = text.starts_with(|it: char| it.is_ascii_digit());
    let middle = text.find(|it: char| it.is_ascii_digit() != starts_with_a_digit)?;
    let (first, second) = text.split_at(middle);
    let (word, digits) = match starts_with_a_digit {
        true => (second, first),
        false => (first, second),
    };
    let is_known = match kind_of(word) {
        Kind::Word(Word::Round | Word::Nth | Word::Minus | Word::Joker) => true,
        Kind::Word(Word::Filler | Word::Not) => {
            matches!(word, "g" | "main") && !starts_with_a_digit
        }
        // Indonesian writes a doubled word with a `2`, as in `kartu2` (cards), so do not split
        // that.
        Kind::Word(_) | Kind::Suit(_) => starts_with_a_digit && word.len() > 1,
        _ if starts_with_a_digit => matches!(word, "as" | "st" | "nd" | "rd" | "th" | "kali"),
        _ => word == "r",
    };
    (is_known && digits.bytes().all(|it| it.is_ascii_digit())).then_some((first, second))
}

/// Merges each known phrase of several words into one token, taking the longest match.
fn join_phrases(tokens: &mut Vec<Token>) {
    let mut at = 0;
    while at + 1 < tokens.len() {
        if let Some((count, word)) = phrase_at(&tokens[at..]).or_else(|| no_meld(&tokens[at..])) {
            merge(tokens, at, count, Kind::Word(word));
        }
        at += 1;
    }
}

/// Disambiguates short words such as `as`, `a` and `jd`, which may be cards or everyday words.
fn settle_short_words(tokens: &mut [Token]) {
    let has_lettered_cards = tokens
        .iter()
        .any(|it| matches!(it.kind, Kind::Card(_)) && !matches!(&*it.text, "as" | "jd" | "jk"));
    let is_english = tokens
        .iter()
        .any(|it| matches!(&*it.text, "the" | "of" | "with" | "and" | "played" | "used"))
        && !has_lettered_cards;
    for at in 0..tokens.len() {
        let next = tokens
            .get(at + 1)
            .filter(|it| it.is_spaced)
            .map(|it| it.kind);
        let is_before_a_word = matches!(next, Some(Kind::Unknown | Kind::Word(Word::Sweeps)));
        let has_an_article = tokens
            .get(at + 1)
            .is_some_and(|it| matches!(&*it.text, "the" | "an"));
        // `jd` is short for `jadi` (melded), unless the line spells other cards like `7h`, in which
        // case it is the jack of diamonds.
        let is_before_a_rank = matches!(next, Some(Kind::Number { .. } | Kind::Rank(_)));
        if tokens[at].text == "jd" && !has_lettered_cards && is_before_a_rank {
            tokens[at].kind = Kind::Word(Word::Meld);
            tokens[at].text = "jadi".to_owned();
        }
        tokens[at].kind = match &*tokens[at].text {
            // In these contexts they are English words, not an ace, "No." or a Roman numeral.
            "as" if is_english && next.is_some() || has_an_article => Kind::Word(Word::StandsFor),
            "a" if is_before_a_word || (at > 0 && is_before_an_article(&tokens[at - 1])) => {
                Kind::Word(Word::Filler)
            }
            "no" if matches!(next, Some(Kind::Word(_) | Kind::Rank(_) | Kind::Suit(_))) => {
                Kind::Word(Word::Not)
            }
            "i" if matches!(next, Some(Kind::Word(_))) && at == 0 => Kind::Word(Word::Me),
            _ => tokens[at].kind,
        };
    }
}

fn is_before_an_article(token: &Token) -> bool {
    matches!(&*token.text, "is" | "not") || token.is(Word::StandsFor) && token.text == "as"
}

fn phrase_at(tokens: &[Token]) -> Option<(usize, Word)> {
    // A hyphenated phrase, such as `face-down`.
    if let [first, dash, second, ..] = tokens
        && dash.is_mark(b"-")
        && !dash.is_spaced
        && !second.is_spaced
        && let Some(word) = word_named(&format!("{} {}", first.text, second.text))
    {
        return Some((3, word));
    }
    let is_a_word = |it: &&Token| !it.is_any_mark() && it.number().is_none();
    let words = tokens.iter().take(LONGEST_PHRASE).take_while(is_a_word);
    let mut phrase = String::new();
    let mut longest = None;
    for (at, token) in words.enumerate() {
        phrase += if at > 0 { " " } else { "" };
        let start = phrase.len();
        phrase += &token.text;
        let without_ending = || word_named(&phrase[..start + stem(&token.text).len()]);
        if at > 0
            && let Some(word) = word_named(&phrase).or_else(without_ending)
        {
            longest = Some((at + 1, word));
        }
    }
    longest
}

/// Matches a phrase that means "no melds": `ga ada yg jadi`, `belum turun`, `nothing down`. Returns
/// how many tokens it takes.
fn no_meld(tokens: &[Token]) -> Option<(usize, Word)> {
    let first = tokens.first()?;
    if !first.is(Word::Not) && !first.is(Word::NoMeld) && first.text != "no" {
        return None;
    }
    let is_between = |it: &Token| it.is(Word::Filler) || it.is(Word::Cards) || it.text == "sempat";
    let count = tokens[1..].iter().position(|it| !is_between(it))? + 2;
    tokens[count - 1]
        .is(Word::Meld)
        .then_some((count, Word::NoMeld))
}
