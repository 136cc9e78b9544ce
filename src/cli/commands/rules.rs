use clap::Args;

use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::blocks;
use crate::cli::running::tally::Tally;
use crate::cli::session::Session;
use crate::cli::terminal::tell;
use crate::cli::writing::output::{Format, Output};
use crate::game::GameKind;
use crate::record::{Language, Record};
use crate::referee::{Steps, choose_readings, find_table_rules};
use crate::report::Report;
use crate::report::human::write_diagnostics;
use crate::report::table_rules::RulesReport;

/// How many bytes of records are kept for the search, for each kind of game. Later records are only
/// judged, so that memory stays bounded.
const SEARCHED: usize = 16 << 20;

#[derive(Args)]
pub(crate) struct Rules {
    #[command(flatten)]
    paths: Paths,
    /// How to write the result
    #[arg(long, default_value = "human")]
    format: Format,
}

impl Rules {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let frame = self.format.frame();
        let language = match self.format {
            Format::Human => session.language,
            Format::Json | Format::Jsonl => Language::English,
        };
        let mut games = GameKind::ALL.map(|game| OfGame {
            game,
            session,
            language,
            kept: Vec::new(),
            kept_bytes: 0,
            result: None,
        });
        let mut tally = Tally::default();
        for block in blocks(self.paths.files(session)?, false, Default::default()) {
            match block {
                Ok(block) => block.each_record(&mut |record| match games
                    .iter_mut()
                    .find(|it| Some(it.game) == record.game)
                {
                    Some(game) => game.add(record, &mut tally),
                    None => tell_why_it_is_no_game(record, session, &mut tally),
                }),
                Err(failure) => {
                    tell(&failure.line(session.language));
                    tally.unreadable_files += 1;
                }
            }
        }
        let mut out = Vec::new();
        for game in &mut games {
            game.search(&mut tally);
            match &game.result {
                Some(result) if self.format == Format::Human => {
                    frame.push_text(&result.in_words(language), &mut out)
                }
                Some(result) => frame.push_json(result, &mut out),
                None => {}
            }
        }
        let mut output = Output::standard(frame);
        output.write(&out)?;
        output.finish()?;
        if tally.records() == 0 {
            tell(&tally.summary(session));
        }
        Ok(tally
            .status(session)
            .max(tally.status_if(tally.records() == 0)))
    }
}

fn tell_why_it_is_no_game(record: Record, session: &Session, tally: &mut Tally) {
    let report = Report::new(record, session.options(Steps::None));
    let mut text = String::new();
    tally.count(&report);
    write_diagnostics(&report, session.error_style, &mut text);
    tell(&text);
}

/// The records of one kind of game, Casino or Banting.
struct OfGame<'a> {
    game: GameKind,
    session: &'a Session,
    language: Language,
    kept: Vec<Record>,
    kept_bytes: usize,
    /// None until the search has run.
    result: Option<RulesReport>,
}

impl OfGame<'_> {
    fn add(&mut self, record: Record, tally: &mut Tally) {
        if let Some(result) = &mut self.result {
            return tally.count(&result.add(record, self.language));
        }
        self.kept_bytes += record.source.text.len();
        self.kept.push(record);
        if self.kept_bytes >= SEARCHED {
            self.search(tally);
        }
    }

    /// Searches the kept records, if any, for the best `rules` line, and then judges them under it.
    fn search(&mut self, tally: &mut Tally) {
        if self.kept.is_empty() {
            return;
        }
        let given: Vec<_> = self
            .session
            .options(Steps::None)
            .items_for(self.game)
            .collect();
        let options = self.session.options(Steps::None);
        let read = |record: &Record| choose_readings(record.clone(), options);
        let records: Vec<Record> = self.kept.iter().map(read).collect();
        self.result = Some(RulesReport::new(find_table_rules(
            self.game, &records, &given,
        )));
        for record in std::mem::take(&mut self.kept) {
            self.add(record, tally);
        }
    }
}
