//! A question about one hand. It becomes a small record, so that it is read and judged as any other.

use super::hand::{BantingAnswer, CasinoAnswer};
use super::wording::{Wording, flaw_words, terms};
use super::{Report, say};
use crate::cards::{Card, CardSet, Rank};
use crate::input::records_in_text;
use crate::kept::Hints;
use crate::record::{
    Event, Face, GameKind, GameRules, Keyword, Language, Mention, Record, RuleItem,
};
use crate::referee::{Options, Prospects, Steps, next_moves};

/// A table of many small cards has thousands of plays.
const MOST_PLAYS: usize = 200;

/// Text that stays on its line of the record, and starts no comment there.
fn one_line(text: &str) -> String {
    text.replace(['\n', '\r'], " ").replace('#', "@")
}

/// For a person, and as JSON.
type Answer = (Vec<String>, String);

/// Its errors are messages.
pub(crate) struct Question<'a> {
    rules: &'a [(GameKind, RuleItem)],
    language: Language,
    /// What messages call whoever holds the cards.
    player: String,
    cards: String,
}

impl<'a> Question<'a> {
    /// The player is named in the language of the answer, which is English in JSON.
    pub fn new(
        cards: &str,
        rules: &'a [(GameKind, RuleItem)],
        language: Language,
        answer_language: Language,
    ) -> Question<'a> {
        Question {
            rules,
            language,
            player: say!(answer_language, "the player", "pemain"),
            cards: one_line(cards),
        }
    }

    pub fn has_no_jokers(&self) -> bool {
        let options = Options {
            rules: self.rules,
            steps: Steps::None,
        };
        let rules = GameRules::new(GameKind::Banting, options.items_for(GameKind::Banting));
        !rules.has_jokers()
    }

    /// A position with these lines, if they can be read.
    fn position(&self, game: &str, lines: &str) -> Result<Record, String> {
        let text = format!(
            "game {game}\nplayers {}, b, c, d\nposition\n{lines}\n",
            self.player
        );
        let record = records_in_text(&text, "", Hints::default()).swap_remove(0);
        let Some(flaw) = record.flaws.iter().find(|flaw| !flaw.kind.is_warning()) else {
            return Ok(record);
        };
        let (typed, l) = (record.source.slice(flaw.span), self.language);
        let words = flaw_words(&flaw.kind, typed, record.game, &[], l);
        Err(format!("{}; {}", words.message, words.help))
    }

    /// The report, if the cards could lie so.
    fn judged(&self, record: Record) -> Result<Report, String> {
        let report = Report::new(
            record,
            Options {
                rules: self.rules,
                steps: Steps::All,
            },
        );
        let Some(finding) = report.judgement.findings.iter().find(|it| it.is_error()) else {
            return Ok(report);
        };
        let wording = Wording {
            report: &report,
            finding,
            language: self.language,
        };
        let words = wording.words();
        Err(format!("{}; {}", words.message, words.help))
    }

    pub fn of_casino(&self, table: &str) -> Result<Answer, String> {
        let lines = format!(
            "table {}\n{}: holds {}",
            one_line(table),
            self.player,
            self.cards
        );
        let mut record = self.position("casino", &lines)?;
        self.refuse_hidden(&record.rounds[0].mentions)?;
        let (unsuited, not_taken_for) =
            give_plain_suits(&mut record.rounds[0].mentions).map_err(|card| {
                let (l, rank) = (self.language, card.rank());
                let card = terms::card(l, card);
                say!(
                    l,
                    "one `{rank}` must be {card}: write that one with its suit",
                    "salah satu `{rank}` pasti {card}: tulis yang itu dengan jenisnya"
                )
            })?;
        let report = self.judged(record)?;
        let next = next_moves(&report.record, &report.judgement, None, MOST_PLAYS);
        let mut plays = Vec::new();
        for play in next
            .moves
            .into_iter()
            .map(|it| it.without_suits_of(unsuited))
        {
            // Without their suits, two plays may be the same.
            plays.extend(Some(play).filter(|it| !plays.contains(it)));
        }
        let answer = CasinoAnswer {
            report: &report,
            plays,
            is_cut_short: next.is_cut_short,
            not_taken_for,
        };
        Ok((
            answer.lines(self.language),
            crate::json::to_string(&answer.json()),
        ))
    }

    pub fn of_banting(&self, joker: Option<&str>, row: Option<&str>) -> Result<Answer, String> {
        let (joker, row) = (joker.map(one_line), row.map(one_line));
        let (l, hand) = (
            self.language,
            format!("{}: shows {}", self.player, self.cards),
        );
        let row = self.position("banting", &format!("row {}", row.unwrap_or_default()))?;
        let row = &row.rounds[0].mentions;
        let held = self
            .position("banting", &hand)?
            .rounds
            .swap_remove(0)
            .mentions;
        self.refuse_hidden(&held)?;
        let joker_line = match &joker {
            Some(card) => Some(format!("joker {card}")),
            None if self.has_no_jokers() => Some(String::new()),
            None => absent_rank(held.iter().chain(row)).map(|rank| format!("joker {rank}")),
        };
        let joker_line = joker_line.ok_or_else(|| {
            say!(
                l,
                "name the card turned up, with --joker",
                "sebutkan kartu yang dibanting, dengan --joker"
            )
        })?;
        let report = self.judged(self.position("banting", &format!("{hand}\n{joker_line}"))?)?;
        let (round, rules) = (&report.record.rounds[0], &report.judgement.rules);
        let (face, has_closed) = (
            round.joker().unwrap_or(Face::Hidden),
            round.has(Keyword::Closes),
        );
        let is_turned_up =
            matches!(rules, Some(GameRules::Banting(rules)) if rules.cards_turned_up() > 0);
        let is_out_of_the_row =
            |event: &&Event| is_turned_up || event.says.keyword() != Keyword::Joker;
        let row = self.row(
            row,
            round.named_by(round.events.iter().filter(is_out_of_the_row)),
        )?;
        let answer = BantingAnswer {
            report: &report,
            jokers: match joker.and(face.rank()) {
                Some(rank) => Some(CardSet::of_rank(rank)),
                None => self.has_no_jokers().then_some(CardSet::EMPTY),
            },
            prospects: match rules {
                Some(GameRules::Banting(rules)) if !has_closed => {
                    Prospects::of(rules, round.cards(&round.events[0]), face, &row)
                }
                _ => None,
            },
            has_closed,
        };
        Ok((answer.lines(l), crate::json::to_string(&answer.json())))
    }

    fn refuse_hidden(&self, cards: &[Mention]) -> Result<(), String> {
        let is_a_card = |it: &Mention| it.face != Face::Hidden || it.span.range().is_empty();
        if !self.cards.trim().is_empty() && cards.iter().all(is_a_card) {
            return Ok(());
        }
        Err(say!(
            self.language,
            "name every card of the hand, at least by its rank",
            "sebutkan semua kartu di tangan, setidaknya angkanya"
        ))
    }

    /// Each card of it must have its suit, and be none of those that are `elsewhere`.
    fn row(&self, written: &[Mention], mut elsewhere: CardSet) -> Result<Vec<Card>, String> {
        let l = self.language;
        let card_of = |mention: &Mention| match mention.face {
            Face::Card(card) if !elsewhere.contains(card) => {
                elsewhere |= card;
                Ok(card)
            }
            Face::Card(card) => Err(say!(
                l,
                "--row: {} occurs twice",
                "--row: {} muncul dua kali",
                terms::card(l, card)
            )),
            face => Err(say!(
                l,
                "--row: `{face}` needs its suit",
                "--row: `{face}` perlu jenisnya"
            )),
        };
        written.iter().map(card_of).collect::<Result<_, _>>()
    }
}

/// A rank that can be the joker's without making any of these cards one.
fn absent_rank<'a>(cards: impl Iterator<Item = &'a Mention> + Clone) -> Option<Rank> {
    let may_be = |face: Face, rank| face == Face::Joker || face.rank() == Some(rank);
    (1..)
        .map_while(Rank::new)
        .find(|&rank| !cards.clone().any(|it| may_be(it.face, rank)))
}

/// In Casino's play only three cards differ from the others of their rank. Gives the cards that got
/// a suit, and those of the three that they might have been; or else one of the three that some
/// card has to be.
fn give_plain_suits(cards: &mut [Mention]) -> Result<(CardSet, CardSet), Card> {
    let special: CardSet = [Card::LITTLE_CASINO, Card::BIG_CASINO, Card::FIVE_OF_SPADES]
        .into_iter()
        .collect();
    let mut left = CardSet::PACK
        - cards
            .iter()
            .filter_map(|it| it.face.card())
            .collect::<CardSet>();
    let mut given = CardSet::EMPTY;
    for mention in cards {
        if let Face::Rank(rank) = mention.face
            && let options = left & CardSet::of_rank(rank)
            && let Some(any) = options.first()
        {
            let card = (options - special).first().ok_or(any)?;
            (mention.face, left, given) = (Face::Card(card), left - card, given | card);
        }
    }
    Ok((given, left & special & CardSet::in_ranks(given.ranks())))
}
