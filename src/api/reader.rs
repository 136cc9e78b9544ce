//! Reads records from bytes or from a stream.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::Record;
use crate::input::{Cutter, Decoded, Framing, records_in};
use crate::kept::Hints;
use crate::report::Report;

/// Reads every record in some Kartu or its JSON. `name` is what reports call the file.
///
/// It never fails: what cannot be read becomes a record whose report says why.
///
/// ```
/// let records = wasit::read("friday.kartu", "game casino\nplayers Ani, Budi\ntitle Friday\n");
/// assert_eq!(records[0].title(), Some("Friday"));
/// ```
pub fn read(name: &str, input: impl AsRef<[u8]>) -> Vec<Record> {
    records_in(input.as_ref(), name)
        .into_iter()
        .map(Record)
        .collect()
}

/// Reads and checks every record in some Kartu or its JSON.
pub fn check(input: impl AsRef<[u8]>) -> Vec<Report> {
    read("<input>", input).iter().map(Record::check).collect()
}

/// The records of a stream of Kartu or its JSON, one at a time, in memory that does not grow with
/// its length.
///
/// Text that cannot be parsed becomes a record whose report says why. The iterator yields `Err`
/// only for an I/O error, and then ends.
///
/// ```
/// let archive = "game casino\nplayers Ani, Budi\n\ngame banting\nplayers A, B, C, D\n".as_bytes();
/// let mut players = 0;
/// for record in wasit::Reader::new("archive.kartu", archive)? {
///     players += record?.players().len();
/// }
/// assert_eq!(players, 6);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    blocks: Cutter<Decoded<R>>,
    ready: VecDeque<Record>,
}

impl<R: Read> Reader<R> {
    /// `name` is what reports call the file. It reads the first bytes, to tell the encoding.
    pub fn new(name: &str, input: R) -> io::Result<Reader<R>> {
        Ok(Reader {
            blocks: Cutter::new(input, name, Framing::Free, Hints::default())?,
            ready: VecDeque::new(),
        })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        while self.ready.is_empty() {
            match self.blocks.next()? {
                Ok(block) => block.each_record(&mut |record| self.ready.push_back(Record(record))),
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::referee::{Steps, house_rule_budget, judge_under, search_house_rule};
    use crate::rules::Budget;
    use crate::rules::testing::cards;
    use crate::{CardSet, Verdict};

    #[test]
    fn a_mistake_beside_a_huge_hand_does_not_score_it_for_every_guess() {
        let hand = CardSet::PACK - cards("7C 2C 3D 5H");
        for (mistake, verdict) in [
            (
                "Ani: draws 3D, discards 3D\nscore Ani 1",
                Verdict::Misscored,
            ),
            ("Ani: draws 3D, discards 7C", Verdict::Illegal),
        ] {
            let reports = check(format!(
                "game banting\nplayers Ani, Budi\nrules seats=any runs=through aces=either ceki=optional\n\
                 position\njoker 7C\nstock 1\nAni: holds {hand}\n{mistake}"
            ));
            let record = &reports[0].record;
            let judgement = &reports[0].judgement;
            let mut replay = Budget::unlimited();
            let mut search = house_rule_budget(record);
            judge_under(record, judgement.rules.clone(), Steps::All, &mut replay);
            assert_eq!(search_house_rule(record, judgement, &mut search), None);
            assert_eq!(reports[0].verdict(), verdict);
            assert!(replay.spent + search.spent < 500_000, "{mistake}");
        }
    }
}
