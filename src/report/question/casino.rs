//! The legal plays of a Casino hand.

use super::{Answer, Question, advice_in, one_line};
use crate::cards::{Card, CardSet};
use crate::casino::{Pile, Position, State};
use crate::game::{self};
use crate::record::{Face, Keyword, Mention};
use crate::referee::{NextMoves, current_state};
use crate::report::hand::CasinoAnswer;
use crate::report::wording::terms;
use crate::report::{Report, say};
use crate::rules::{self, Seat};
use crate::strategy::Sight;

/// A table of many small cards has thousands of plays.
const MOST_PLAYS: usize = 200;

const ASKER: Seat = 0;
/// Which of the other players owns a pile makes no difference to the plays.
const ANOTHER_PLAYER: Seat = 1;

/// A pile on the table, with its cards written as in a record.
pub(crate) struct AskedPile {
    pub cards: String,
    pub value: Option<u8>,
    /// It belongs to the player who asks.
    pub is_own: bool,
    /// If this is not said, the pile is a build when its cards add up to its value.
    pub paired: Option<bool>,
}

impl Question<'_> {
    pub fn of_casino(&self, table: &str, piles: &[AskedPile]) -> Result<Answer, String> {
        self.with_plays(table, piles, MOST_PLAYS, |answer| {
            (
                answer.lines(self.language),
                crate::json::to_string(&answer.json()),
            )
        })
    }

    /// Finds up to `limit` plays, and hands them to `tell`.
    pub fn with_plays<T>(
        &self,
        table: &str,
        piles: &[AskedPile],
        limit: usize,
        tell: impl FnOnce(&CasinoAnswer<'_>) -> T,
    ) -> Result<T, String> {
        let player = &self.player;
        let mut lines = format!("table {}\n{player}: holds {}", one_line(table), self.cards);
        // An `owns` line would need its owner's hand, and could not say what kind of pile it is. So
        // a pile's cards are read from a `won` line, and `with_piles` then puts them on the table.
        for pile in piles {
            lines += &format!("\n{player}: won {}", one_line(&pile.cards));
        }
        let mut record = self.position("casino", &lines)?;
        self.refuse_hidden(&record.rounds[0].mentions)?;
        let (unsuited, not_taken_for) =
            give_plain_suits(&mut record.rounds[0].mentions).map_err(|card| {
                let l = self.language;
                let rank = card.rank();
                let card = terms::card(l, card);
                say!(
                    l,
                    "one `{rank}` must be {card}: write that one with its suit",
                    "salah satu `{rank}` pasti {card}: tulis yang itu dengan jenisnya"
                )
            })?;
        let report = self.judged(record, |_| false)?;
        let mut on_the_table = CardSet::EMPTY;
        let mut advice = None;
        let next = match current_state(&report.record, &report.judgement, None) {
            Some(game::State::Casino(state)) => {
                let position = self.with_piles(state, &report, piles)?;
                on_the_table = position.table();
                advice = advice_in(Sight::of_a_casino_hand(position.under(state.rules)));
                NextMoves::of(
                    game::State::Casino(position.under(state.rules)),
                    ASKER,
                    limit,
                )
            }
            _ => Default::default(),
        };
        let mut plays = Vec::new();
        for play in next.moves {
            let play = play.without_suits_of(unsuited);
            // Without their suits, two plays may be the same.
            if unsuited.is_empty() || !plays.contains(&play) {
                plays.push(play);
            }
        }
        let answer = CasinoAnswer {
            report: &report,
            table: on_the_table,
            plays,
            is_cut_short: next.is_cut_short,
            not_taken_for,
            advice: advice.map(|it| it.without_suits_of(unsuited)),
        };
        Ok(tell(&answer))
    }

    fn with_piles(
        &self,
        state: State<'_>,
        report: &Report,
        piles: &[AskedPile],
    ) -> Result<Position, String> {
        let mut position = *state.position;
        let l = self.language;
        let round = &report.record.rounds[0];
        let lines = round.events.iter();
        let lines = lines.filter(|event| event.says.keyword() == Keyword::Won);
        for (line, asked) in lines.zip(piles) {
            let written = asked.cards.trim();
            let cards = round.named_by([line]);
            let Some(value) = asked.value else {
                return Err(say!(
                    l,
                    "the pile `{written}` needs its value, as in `JS 2D = 13`",
                    "bangunan `{written}` perlu nilainya, misalnya `J♠ 2♦ = 13`"
                ));
            };
            let Some(paired) = asked.paired.or_else(|| kind_of(state, cards, value)) else {
                return Err(say!(
                    l,
                    "`{written}` cannot be a pile of {value}",
                    "`{written}` tidak bisa menjadi bangunan atau gabungan {value}"
                ));
            };
            position.won[ASKER].cards -= cards;
            let owner = if asked.is_own { ASKER } else { ANOTHER_PLAYER };
            position.piles.push(Pile::new(cards, value, paired, owner));
        }
        if position.under(state.rules).keeps_takers(ASKER) == rules::Answer::No {
            return Err(say!(
                l,
                "the owner of a pile must hold a card that takes it",
                "pemilik bangunan harus memegang kartu yang bisa mengambilnya"
            ));
        }
        Ok(position)
    }
}

/// Whether these cards are a paired pile of this value or a build. Returns `None` if neither.
fn kind_of(state: State<'_>, cards: CardSet, value: u8) -> Option<bool> {
    let has_a_taker = value > 0 && !state.rules.takers_of(value).is_empty();
    has_a_taker.then(|| state.rules.pile_is_paired(cards, value))?
}

/// Gives each bare rank a suit, avoiding 2♠, 10♦ and 5♠, the only cards whose suit matters in play.
/// Returns the cards that got a suit, and the special cards that they might have been. Fails with a
/// special card if one of the ranks has to be it.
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
            mention.face = Face::Card(card);
            left -= card;
            given |= card;
        }
    }
    Ok((given, left & special & CardSet::in_ranks(given.ranks())))
}
