//! `wasit explain`: a rule in words, with a wrong and a right example from the rule fixtures.

use std::fmt::Write;

use include_dir::{Dir, include_dir};

use super::texts::{clauses, text_of};
use super::words::players_words;
use crate::game::GameKind;
use crate::input::records_in;
use crate::notation::{game_named, nearest, print_record};
use crate::record::{Header, Language, Record};
use crate::referee::{Code, Options};
use crate::report::Report;
use crate::report::human::{Style, write_short};
use crate::report::text::{parted, say};
use crate::report::wording::terms;

static FIXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/fixtures/rules");

#[derive(Clone)]
pub(crate) struct Topic {
    /// The name that a user gives to `wasit explain`.
    pub name: String,
    /// Its entry in the texts.
    key: String,
    game: Option<GameKind>,
    fixture: String,
    clause: Option<&'static str>,
}

pub(crate) fn topics() -> Vec<Topic> {
    let topic = |name: &str, key: String, game, fixture, clause| Topic {
        name: name.to_owned(),
        key,
        game,
        fixture,
        clause,
    };
    let mut topics = Vec::new();
    for game in GameKind::ALL {
        let name = game.name();
        let key = |part| format!("{}-{part}", game.name());
        topics.push(topic(
            name,
            name.to_owned(),
            Some(game),
            format!("source/{name}"),
            None,
        ));
        topics.extend(
            clauses(game)
                .map(|it| topic(&it, it.clone(), Some(game), format!("clauses/{it}"), None)),
        );
        topics.extend(game.settings().iter().map(|it| {
            topic(
                it.name(),
                key(it.name()),
                Some(game),
                format!("settings/{}", key(it.name())),
                Some(it.about().clause),
            )
        }));
        topics.extend(game.presets().map(|it| {
            topic(
                it,
                key(it),
                Some(game),
                format!("presets/{}", key(it)),
                None,
            )
        }));
    }
    topics.extend(Code::all().map(|code| {
        topic(
            code.name(),
            code.name().to_owned(),
            None,
            code.name().replace("::", "/"),
            code.clause(),
        )
    }));
    topics
}

/// The topics that a word names. If there are none, the error has the nearest known name, if any.
pub(crate) fn find(word: &str) -> Result<Vec<Topic>, Option<String>> {
    let is_a_setting = word.contains('=');
    let word = word.split('=').next().unwrap_or(word).trim().to_lowercase();
    let word = game_named(&word).map_or(word, |game| game.name().to_owned());
    let topics = topics();
    let is_meant = |topic: &&Topic| topic.names().any(|name| name.eq_ignore_ascii_case(&word));
    let mut found: Vec<Topic> = topics.iter().filter(is_meant).cloned().collect();
    // `trail=free` asks for the setting, and `trail` for the play as well.
    if is_a_setting && found.iter().any(|topic| topic.name == word) {
        found.retain(|topic| topic.name == word);
    }
    if found.is_empty() {
        Err(nearest(&word, topics.iter().flat_map(Topic::names)).map(str::to_owned))
    } else {
        Ok(found)
    }
}

/// Every name that `find` knows, by kind.
pub(crate) fn index(style: Style) -> String {
    let l = style.language;
    let topics = topics();
    let kinds = [
        ("source/", say!(l, "Games", "Permainan")),
        ("clauses/", say!(l, "Clauses", "Pasal")),
        ("settings/", say!(l, "Settings", "Aturan meja")),
        ("presets/", say!(l, "Presets", "Paket aturan")),
    ];
    let list = |heading: &str, is_of_kind: &dyn Fn(&Topic) -> bool| {
        let mut names: Vec<&str> = Vec::new();
        for topic in topics.iter().filter(|topic| is_of_kind(topic)) {
            names.extend(Some(topic.name.as_str()).filter(|name| !names.contains(name)));
        }
        format!(
            "{heading}\n{}\n",
            textwrap::indent(&textwrap::fill(&parted(names, ", "), style.width - 2), "  ")
        )
    };
    let lists = kinds
        .iter()
        .map(|(folder, heading)| list(heading, &|topic| topic.fixture.starts_with(folder)));
    parted(
        lists.chain([list(&say!(l, "Codes", "Kode"), &|topic| {
            topic.game.is_none()
        })]),
        "\n",
    )
}

impl Topic {
    /// Every name by which a user may ask for this topic.
    fn names(&self) -> impl Iterator<Item = &str> {
        let without_namespace = self.name.rsplit("::").next().unwrap_or_default();
        let words = players_words()
            .filter(|(_, topics)| topics.contains(&self.name.as_str()))
            .map(|(word, _)| -> &str { word });
        [&self.name, &self.key, without_namespace]
            .into_iter()
            .chain(words)
    }

    fn text(&self, language: Language) -> Option<&'static str> {
        text_of(&self.key, language)
    }

    fn example(&self, title: &str) -> Option<Record> {
        let records = records_in(
            FIXTURES
                .get_file(format!("{}.kartu", self.fixture))?
                .contents(),
            "",
        );
        records.into_iter().find(|record| {
            record.source.text.lines().any(|line| {
                line.strip_prefix("title ")
                    .is_some_and(|it| it.starts_with(title))
            })
        })
    }

    pub fn explain(&self, style: Style) -> String {
        let l = style.language;
        let is_the_game_itself = self.fixture.starts_with("source/");
        let about = if is_the_game_itself {
            None
        } else {
            self.game.map(|game| terms::game_title(game).to_owned())
        };
        let about = parted(
            about.into_iter().chain(
                self.clause
                    .map(|clause| say!(l, "rule {clause}", "aturan {clause}")),
            ),
            ", ",
        );
        let mut out = if about.is_empty() {
            format!("{}\n", self.name)
        } else {
            format!("{} ({about})\n", self.name)
        };
        let _ = writeln!(
            out,
            "\n{}",
            textwrap::fill(self.text(l).unwrap_or_default(), style.width)
        );
        for (title, heading) in [
            ("Wrong", say!(l, "Wrong:", "Salah:")),
            ("Right", say!(l, "Right:", "Benar:")),
        ] {
            if let Some(record) = self.example(title) {
                let _ = write!(
                    out,
                    "\n{heading}\n\n{}",
                    textwrap::indent(&shown(record, l), "    ")
                );
            }
        }
        out
    }
}

/// An example without its title, comments and expectations, then what the referee says of it.
fn shown(mut record: Record, language: Language) -> String {
    let is_shown = |line: &&str| {
        !["title ", "expect ", "#"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let mut text = parted(record.source.text.trim().lines().filter(is_shown), "\n")
        .trim()
        .to_owned()
        + "\n";
    if language != Language::English && record.flaws.is_empty() {
        record.header.retain(|line| {
            !matches!(
                line.says,
                Header::Title(_) | Header::Remark(_) | Header::Stray(_)
            )
        });
        record
            .rounds
            .iter_mut()
            .for_each(|round| round.events.retain(|event| !event.says.is_remark()));
        text.clear();
        print_record(&record, Some(language), &mut text);
    }
    let mut said = String::new();
    for record in records_in(text.as_bytes(), &say!(language, "example", "contoh")) {
        write_short(
            &Report::new(record, Options::default()),
            language,
            &mut said,
        );
    }
    if said.is_empty() {
        text
    } else {
        format!("{text}\n{said}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No record can raise these about itself, so their texts describe the files, which are in
    /// fixtures/input.
    const OF_FILES: [&str; 2] = ["syntax::no_record", "syntax::encoding"];

    #[test]
    fn every_topic_has_a_text_in_both_languages() {
        for topic in topics() {
            let [english, indonesian] =
                [Language::English, Language::Indonesian].map(|language| topic.text(language));
            assert!(
                english.is_some() && indonesian.is_some() && english != indonesian,
                "{}",
                topic.key
            );
        }
    }

    #[test]
    fn a_players_word_finds_its_clause_first() {
        for (word, names) in [
            ("gugur", &["B13"][..]),
            ("Nutup", &["B9"]),
            ("ceki", &["B10", "ceki"]),
            ("sapuan", &["C12"]),
            ("buang", &["C11", "B7", "B8"]),
        ] {
            let found = find(word).unwrap();
            assert!(found.iter().map(|it| &it.name).eq(names), "{word}");
        }
        assert_eq!(find("gugru").err(), Some(Some("gugur".to_owned())));
        for (word, names) in players_words() {
            let found = find(word).unwrap();
            let is_found = |name: &&str| found.iter().any(|topic| topic.name == *name);
            assert!(names.iter().all(is_found), "{word}");
        }
    }

    #[test]
    fn every_topic_has_a_wrong_and_a_right_fixture() {
        for topic in topics()
            .iter()
            .filter(|topic| !OF_FILES.contains(&topic.name.as_str()))
        {
            assert!(
                topic.example("Wrong").is_some() && topic.example("Right").is_some(),
                "{}",
                topic.fixture
            );
        }
    }

    #[test]
    fn the_wrong_example_of_a_code_raises_it_and_the_right_one_does_not() {
        for topic in topics()
            .iter()
            .filter(|topic| topic.game.is_none() && !OF_FILES.contains(&topic.name.as_str()))
        {
            for language in [Language::English, Language::Indonesian] {
                let raises = |title| {
                    shown(topic.example(title).unwrap(), language)
                        .contains(&format!("[{}]", topic.name))
                };
                assert!(raises("Wrong") && !raises("Right"), "{}", topic.name);
            }
        }
    }
}
