//! The referee's side of the phone app. Its script asks in JSON, and draws the answers. Not part of
//! the library's API. `script/protocol.d.ts` has the same types for the script.

mod counts;
mod cuts;
mod entry;
mod hand_answer;
mod kept_games;
mod mending;
mod offers;
mod pasted;
mod players;
mod question;
mod reviewing;
mod rounds;
mod rulebook;
mod sketch;
mod stage;
mod table;
mod view;
mod wire;

use serde::{Deserialize, Serialize};

use crate::archive::SortBy;
pub use crate::input::chat_in_zip;
use crate::json::to_string;
use crate::page::words::phrases;
use crate::play::Live;
use entry::Entry;
use kept_games::KeptGame;
use pasted::Pasted;
use players::PlayerChange;
use question::HandQuestion;
use reviewing::Reviewing;
use rulebook::NewGame;
use wire::{CardName, GameName, LanguageName};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Phrases {},
    Rulebook {
        game: GameName,
        rules: String,
    },
    Start(NewGame),
    Hand {
        question: HandQuestion,
        language: LanguageName,
    },
    Read(Pasted),
    Standings {
        games: Vec<KeptGame>,
        sort: SortBy,
    },
    /// A record whose start has been entered again.
    Joined {
        old: String,
        entered: String,
        rest: String,
    },
    SameGames {
        incoming: Vec<String>,
        kept: Vec<String>,
    },
    /// Opens a game. The requests below all refer to the open game.
    Open {
        text: String,
    },
    Offers {
        cards: Vec<CardName>,
        targets: Vec<CardName>,
    },
    Preview {
        entry: Entry,
    },
    Enter {
        entry: Entry,
        anyway: bool,
        language: LanguageName,
    },
    WithRule {
        rule: String,
        language: LanguageName,
    },
    WithPlayers {
        change: PlayerChange,
        language: LanguageName,
    },
    RulesInWords {},
    WithoutLastLine {},
    /// Rounds count from 0.
    Around {
        round: usize,
        part: cuts::Part,
    },
    WithoutRound {
        round: usize,
    },
    Rounds {},
    /// Does one more task of the review.
    Review {},
    QuestionFor {
        seat: usize,
    },
    Summary {
        language: LanguageName,
    },
}

/// The referee behind the phone app. It answers JSON requests, and holds the open game.
#[derive(Default)]
pub struct AppReferee {
    game: Option<Live>,
    reviewing: Option<Reviewing>,
}

fn answer(value: impl Serialize) -> Result<String, String> {
    Ok(to_string(&value))
}

impl AppReferee {
    /// Handles one JSON request. Returns the JSON answer, or an error message.
    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        match serde_json::from_str(request).map_err(|error| error.to_string())? {
            Request::Phrases {} => answer(phrases()),
            Request::Rulebook { game, rules } => answer(rulebook::rulebook(game.0, &rules)?),
            Request::Start(game) => answer(game.header()?),
            Request::Hand { question, language } => answer(question.answer(language.into())?),
            Request::Read(pasted) => answer(pasted.read()),
            Request::Standings { games, sort } => Ok(kept_games::standings(&games, sort)),
            Request::Joined { old, entered, rest } => {
                answer(mending::joined(&old, &entered, &rest))
            }
            Request::SameGames { incoming, kept } => {
                answer(kept_games::same_games(&incoming, &kept))
            }
            Request::Open { text } => {
                self.reviewing = None;
                if !self.game.as_mut().is_some_and(|game| game.turn_into(&text)) {
                    self.game = Some(table::open(&text)?);
                }
                answer(view::View::new(self.game()?))
            }
            Request::Offers { cards, targets } => {
                answer(offers::offers(self.game()?, &cards, &targets))
            }
            Request::Preview { entry } => {
                answer(table::preview(self.game()?, &entry).unwrap_or_default())
            }
            Request::Enter {
                entry,
                anyway,
                language,
            } => answer(table::enter(self.game()?, &entry, anyway, language.into())),
            Request::WithRule { rule, language } => {
                answer(table::with_rule(self.game()?, &rule, language.into()))
            }
            Request::WithoutLastLine {} => answer(table::without_last_line(self.game()?)),
            Request::Around { round, part } => {
                answer(cuts::around(self.game()?.report(), round, part))
            }
            Request::WithPlayers { change, language } => {
                answer(change.applied_to(self.game()?, language.into())?)
            }
            Request::RulesInWords {} => answer(rulebook::rules_in_words(self.game()?.report())),
            Request::WithoutRound { round } => {
                answer(cuts::without_round(self.game()?.report(), round))
            }
            Request::QuestionFor { seat } => answer(HandQuestion::for_seat(self.game()?, seat)),
            Request::Review {} => {
                let mut reviewing = match self.reviewing.take() {
                    Some(begun) => begun,
                    None => Reviewing::new(self.game()?),
                };
                let progress = reviewing.go_on();
                self.reviewing = Some(reviewing);
                answer(progress)
            }
            Request::Rounds {} => answer(rounds::Rounds::new(self.game()?.report())),
            Request::Summary { language } => answer(crate::report::summary::summary(
                self.game()?.report(),
                language.into(),
            )),
        }
    }

    fn game(&mut self) -> Result<&mut Live, String> {
        self.game.as_mut().ok_or("no game is open".to_owned())
    }
}
