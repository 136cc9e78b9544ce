//! The final pass: decisions and checks that need every line to have been read.

use super::bare_rows::Row;
use super::book::Book;
use super::reader::Reader;
use super::rounds::{Extra, Figure, Round, Share, Sums};
use crate::banting::Side;
use crate::casino::Counted;
use crate::game::GameKind;
use crate::kept::phrases::CountPart;
use crate::record::{Doubt, Expected, Flaw, FlawKind, Layout, Span, Unread};

impl Reader<'_> {
    pub(super) fn settle(mut self) -> Book {
        // Someone who writes totals as `5 12` does so throughout, so a single such pair is suspect.
        if let [(at, span)] = self.bare_totals[..] {
            self.book.doubt(at, Doubt::SeveralNumbers, span, None);
        }
        self.settle_amendments();
        self.put_totals_first_right();
        self.find_who_sat_out();
        // Where each round has its points and its totals, `running total` only names the second
        // number.
        let has_both = |round: &&Round| {
            round
                .shares
                .iter()
                .all(|it| it.points.is_some() && !it.totals.is_empty())
        };
        self.book.has_running_totals &= self.book.rounds.iter().filter(has_both).count() < 2;
        let mut sums = self.book.starting_sums();
        let mut history = vec![sums.clone()];
        for mut round in std::mem::take(&mut self.book.rounds) {
            match self.what_is(&round, &sums) {
                Row::Round => {}
                Row::Doubtful(doubt) => {
                    let span = round.doubt.unwrap_or(round.span);
                    self.book
                        .flaws
                        .push(Flaw::new(FlawKind::TwoWays(doubt), span));
                    round.extras.push(Extra::Unread(span));
                }
                other => {
                    self.fold_into_the_last(round, &other);
                    if let Row::Correction = other {
                        history.pop();
                        sums = self.book.sums_before(self.book.rounds.len());
                        history.push(sums.clone());
                    }
                    continue;
                }
            }
            sums.add(&round);
            history.push(sums.clone());
            self.book.rounds.push(round);
        }
        self.settle_the_end();
        self.check_echoes(&history);
        self.check_dashes();
        for at in 0..self.book.rounds.len() {
            self.settle_remarks(at, &history[at + 1]);
            self.settle_talk(at);
            self.check_qualified(at);
            self.check_complete(at);
        }
        if let Some(span) = self.awaited_correction
            && self.book.corrections == 0
        {
            self.book.flaws.push(Flaw::new(FlawKind::Correction, span));
        }
        self.book
    }

    /// In free text, `selesai` (finished) ends the game only if it is written once, below the last round.
    /// Otherwise it is about a round.
    fn settle_the_end(&mut self) {
        let is_below = |span: &Span| self.book.rounds.iter().all(|it| it.span.start < span.start);
        if let [only] = self.book.end_lines[..]
            && is_below(&only)
            && let Some(last) = self.book.rounds.last_mut()
        {
            last.extras
                .retain(|it| !matches!(it, Extra::Comment(span) if *span == only));
            last.closing.push(only);
            self.book.passed_over.retain(|it| *it != only);
        }
    }

    /// Swaps points and totals if the totals were written first, as in `12 (+5)`. It tests which of
    /// the two numbers grows by the other from round to round.
    fn put_totals_first_right(&mut self) {
        let pair = |it: &Share| Some((it.points?.number, it.totals.first()?.number));
        let mut as_written = 0;
        let mut swapped = 0;
        for rounds in self.book.rounds.windows(2) {
            let pairs = rounds[0].shares.iter().zip(&rounds[1].shares);
            for ((a, b), (c, d)) in pairs.filter_map(|(one, next)| pair(one).zip(pair(next))) {
                as_written += usize::from(b + c == d);
                swapped += usize::from(a + d == c);
            }
        }
        if swapped <= 2 * as_written + 1 {
            return;
        }
        for share in self.book.rounds.iter_mut().flat_map(|it| &mut it.shares) {
            if let (Some(points), Some(total)) = (&mut share.points, share.totals.first_mut()) {
                std::mem::swap(points, total);
            }
        }
    }

    /// Reports a number in chatter that matches none of that player's points or totals, since it
    /// may be a correction. Multiples of 25 are taken for penalties and ignored.
    fn check_echoes(&mut self, history: &[Sums]) {
        let mut known: foldhash::HashSet<(usize, i64)> = Default::default();
        for (seat, number) in history
            .iter()
            .flat_map(Sums::both)
            .flat_map(|it| it.iter().enumerate())
        {
            known.extend(number.map(|it| (seat, it)));
        }
        for (seat, share) in self
            .book
            .rounds
            .iter()
            .flat_map(|it| it.shares.iter().enumerate())
        {
            known.extend(
                share
                    .points
                    .iter()
                    .chain(&share.totals)
                    .map(|it| (seat, it.number)),
            );
        }
        let has_points =
            self.book.rounds.iter().all(|it| !it.has_hands()) && !self.book.rounds.is_empty();
        for (seat, Figure { number, span, .. }) in std::mem::take(&mut self.book.echoes) {
            if has_points && !known.contains(&(seat, number)) && number % 25 != 0 {
                self.book.flaws.push(Flaw::new(
                    FlawKind::Unread(Unread::Number, vec![number]),
                    span,
                ));
            }
        }
    }

    /// In Banting, reports `Ani - 4` as ambiguous. The dash is accepted as a separator only if all
    /// unsigned points have one and some other number has a real minus sign.
    fn check_dashes(&mut self) {
        let has_negatives = |span: &Span| self.evening.text[span.range()].starts_with(['-', '−']);
        let plain = self
            .dashes
            .iter()
            .filter(|it| !it.1 && !has_negatives(&it.0))
            .count();
        let has_a_minus = self.dashes.iter().any(|it| has_negatives(&it.0));
        let dashed = self.dashes.iter().find(|it| it.1);
        if let Some(&(span, _)) = dashed
            && self.evening.game == GameKind::Banting
            && (plain > 0 || !has_a_minus)
        {
            self.book
                .flaws
                .push(Flaw::new(FlawKind::TwoWays(Doubt::Dash), span));
        }
    }

    fn check_qualified(&mut self, at: usize) {
        let shares = self.book.rounds[at].shares.iter();
        let spans: Vec<Span> = shares.filter_map(|it| Some(it.points?.span)).collect();
        for span in spans {
            if let Ok(found) = self.qualified.binary_search_by_key(&span, |it| it.0) {
                let both = span
                    .min(self.qualified[found].1)
                    .to(span.max(self.qualified[found].1));
                self.book.doubt(at, Doubt::Qualified, both, None);
            }
        }
    }

    fn check_complete(&mut self, at: usize) {
        let round = &mut self.book.rounds[at];
        // If everyone has points, a partial count is only a remark, so drop it.
        let has_a_number = |it: &Share| {
            it.pile
                .iter()
                .any(|it| matches!(it.0, CountPart::Number(Counted::Cards, _)))
        };
        if round.shares.iter().all(|it| it.points.is_some())
            && !round.shares.iter().all(has_a_number)
        {
            round.shares.iter_mut().for_each(|it| it.pile.clear());
        }
        let mut flaws = Vec::new();
        for share in &round.shares {
            match (share.close(), &share.hand) {
                (Some((None, span)), Some(_)) => flaws.push(Flaw::expected(Expected::Side, span)),
                (Some((Some(Side::Bottom), span)), Some(hand)) if hand.face_down.is_none() => flaws
                    .push(Flaw::new(
                        FlawKind::Unread(Unread::FaceDown, Vec::new()),
                        span,
                    )),
                _ => {}
            }
        }
        round
            .extras
            .extend(flaws.iter().map(|it| Extra::Unread(it.span)));
        let is_exempt = round.has_kartu()
            || self.evening.layout == Layout::Kartu
            || round.has_an_error()
            || round
                .shares
                .iter()
                .all(|it| it.points.is_none() && it.hand.is_none());
        let missing =
            (0..round.shares.len()).filter(|&it| !round.shares[it].has_something() && !is_exempt);
        let names = &self.evening.players.names;
        flaws.extend(
            missing.map(|it| Flaw::new(FlawKind::NothingFor(names[it].shown.clone()), round.span)),
        );
        self.book.flaws.extend(flaws);
    }
}
