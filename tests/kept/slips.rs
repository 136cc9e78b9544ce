//! One name, number or card of a right evening is dropped, doubled or changed. The result must follow, or
//! be an error. Kartu's own reader says what following means: it gets the same slip.

use wasit::Report;

use super::assert_says;
use crate::common::{Dice, soak};

/// A game's numbers or cards, and ways to write them. Each `{}` takes the next of them.
struct Evening {
    items: &'static str,
    kartu: &'static str,
    kept: &'static [&'static str],
}

const EVENINGS: [Evening; 4] = [
    Evening {
        items: "17 2 -29 -3 -4 75 3 -2 6 -8 100 1",
        kartu: "game banting\nplayers Ani, Budi, Citra, Dewi\nround\nscore {} {} {} {}\nround\nscore {} {} {} {}\nround\nscore {} {} {} {}\n",
        kept: &[
            "Remi\n\nRonde 1\nAni {}\nBudi {}\nCitra {}\nDewi {}\n\nRonde 2\nAni {}\nBudi {}\nCitra {}\nDewi {}\n\nRonde 3\nAni {}\nBudi {}\nCitra {}\nDewi {}\n",
            "remi\nani budi citra dewi\n{} {} {} {}\n{} {} {} {}\n{} {} {} {}\n",
            "Remi;;;;\nRonde;Ani;Budi;Citra;Dewi\n1;{};{};{};{}\n2;{};{};{};{}\n3;{};{};{};{}\n",
            "2/1/27 20.04 - Ani: remi yuk\n2/1/27 20.14 - Ani: Ani {}, Budi {}, Citra {}, Dewi {}\n2/1/27 20.15 - Budi: kopi 2 ya\n\
             2/1/27 20.24 - Ani: Ani {}, Budi {}, Citra {}, Dewi {}\n2/1/27 20.34 - Ani: Ani {}, Budi {}, Citra {}, Dewi {}\n",
            "2/1/27 20.04 - Ani: remi yuk, ronde 1\n2/1/27 20.14 - Ani: gw {}\n2/1/27 20.14 - Budi: {}\n2/1/27 20.14 - Citra: aku {}\n2/1/27 20.14 - Dewi: {}\n\
             2/1/27 20.20 - Ani: ronde 2\n2/1/27 20.24 - Ani: {}\n2/1/27 20.24 - Budi: gw {}\n2/1/27 20.24 - Citra: {}\n2/1/27 20.24 - Dewi: {}\n\
             2/1/27 20.30 - Ani: ronde 3\n2/1/27 20.34 - Ani: {}\n2/1/27 20.34 - Budi: {}\n2/1/27 20.34 - Citra: {}\n2/1/27 20.34 - Dewi: {}\n",
        ],
    },
    Evening {
        items: "7 4 3 9 6 5",
        kartu: "game casino\nplayers Ani, Budi\nround\nscore {} {}\nround\nscore {} {}\nround\nscore {} {}\n",
        kept: &[
            "Kasino\nAni vs Budi\nR1: {} - {}\nR2: {} - {}\nR3: {} - {}\n",
            "Kasino\nRonde,Nama,Poin\n1,Ani,{}\n1,Budi,{}\n2,Ani,{}\n2,Budi,{}\n3,Ani,{}\n3,Budi,{}\n",
            "Kasino di teras\nPutaran pertama Ani dapat {}, Budi {}.\nPutaran kedua Ani {}, Budi {}.\nPutaran ketiga Ani {}, Budi {}.\n",
        ],
    },
    Evening {
        items: "30 8 3 2 22 5 1 3",
        kartu: "game casino\nplayers Ani, Budi\nround\nAni: counts {} cards, {} spades, {} aces, {} sweeps, 10D\n\
                Budi: counts {} cards, {} spades, {} aces, {} sweeps, 2S, last take\n",
        kept: &[
            "Kasino\nAni: {} kartu, {} sekop, {} as, {} sapuan, casino besar\nBudi: {} kartu, {} sekop, {} as, {} sapuan, casino kecil, ambil terakhir\n",
            "Kasino\nAni\nkartu: {}\nsekop: {}\nas: {}\nsapuan: {}\ncasino besar\n\nBudi\nkartu: {}\nsekop: {}\nas: {}\nsapuan: {}\ncasino kecil, ambil terakhir\n",
            "Kasino\nNama,Kartu,Sekop,As,Sapuan,10 wajik,2 sekop,Ambil terakhir\nAni,{},{},{},{},ya,,\nBudi,{},{},{},{},,ya,ya\n",
        ],
    },
    Evening {
        items: "2 4 5 6 9 9 J K 7 7 7 3 8 10 Q 4 5 6 7 K K K 3 3 4 5 8 8 J Q",
        kartu: "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker {}\nAni: laid {} {} {} hati, shows loose {} {} {} {}\n\
                Budi: laid {} {} {}, shows loose {} {} {} {}\nCitra: laid {} {} {} {} sekop, laid {} {} {}, shows, closes {} bottom\n\
                Dewi: shows loose {} {} {} {} {} {} {}\n",
        kept: &[
            "Remi, joker {}\nAni: {} {} {} hati, sisa {} {} {} {}\nBudi: {} {} {}, sisa {} {} {} {}\n\
             Citra: {} {} {} {} sekop, {} {} {}, nutup bawah {}\nDewi: sisa {} {} {} {} {} {} {}\n",
            "Remi\nRonde 1 jokernya {}\nAni\njadi: {} {} {} hati\ndi tangan: {}, {}, {}, {}\nBudi\njadi: {} {} {}\ndi tangan: {}, {}, {}, {}\n\
             Citra\njadi: {} {} {} {} sekop / {} {} {}\ntutup bawah, kartu tutupnya {}\nDewi\njadi: ga ada\ndi tangan: {}, {}, {}, {}, {}, {}, {}\n",
        ],
    },
];

fn filled(form: &str, items: &[String]) -> String {
    let items = items.iter().map(String::as_str).chain([""]);
    form.split("{}")
        .zip(items)
        .flat_map(<[&str; 2]>::from)
        .collect()
}

/// Each game's totals, unless something is an error or is said to be unknown.
fn result(text: &str) -> Option<Vec<Vec<i64>>> {
    let of_one = |report: &Report| {
        let totals: Option<Vec<i64>> = report.totals().iter().copied().collect();
        let facts = report.facts();
        assert!(
            totals.is_some() || facts.contains("error ") || facts.contains("warning "),
            "{text}"
        );
        totals.filter(|_| !facts.contains("error "))
    };
    wasit::check(text).iter().map(of_one).collect()
}

fn slipped(item: &str, is_a_card: bool, dice: &mut Dice) -> String {
    match (dice.below(3), item.parse::<i64>()) {
        (0, _) => String::new(),
        (1, _) => format!("{item} {item}"),
        (_, Ok(number)) if !is_a_card => (number + dice.pick(&[-2, -1, 1, 2, 10])).to_string(),
        _ => dice
            .pick(&["A", "2", "3", "4", "7", "9", "10", "J", "K"])
            .to_owned(),
    }
}

/// What the items may come to, with a slip at this place. In a count, a word or a cell without its
/// number is none or one, and the cards and spades follow from the other player's.
fn meanings(
    evening: &Evening,
    items: &[String],
    at: usize,
) -> impl Iterator<Item = Option<Vec<Vec<i64>>>> {
    let mut meant = vec![items[at].as_str()];
    if items[at].is_empty() && evening.kartu.contains("counts") {
        meant.extend(["0", "1"]);
        meant.extend(evening.items.split(' ').nth(at).filter(|_| at % 4 < 2));
    }
    meant.into_iter().map(move |item| {
        let mut items = items.to_vec();
        items[at] = item.to_owned();
        result(&filled(evening.kartu, &items))
    })
}

#[test]
fn a_slip_changes_the_result_or_is_an_error() {
    let mut dice = Dice::new(22);
    let (mut followed, mut faults) = (0, Vec::new());
    for evening in &EVENINGS {
        let right: Vec<String> = evening.items.split(' ').map(str::to_owned).collect();
        let expected = result(&filled(evening.kartu, &right));
        assert!(expected.is_some(), "{}", evening.kartu);
        for form in evening.kept {
            assert_eq!(result(&filled(form, &right)), expected, "{form}");
            for _ in 0..60 * soak() {
                let (mut items, at) = (right.clone(), dice.below(right.len()));
                items[at] = slipped(&items[at], evening.kartu.contains("joker"), &mut dice);
                let text = filled(form, &items);
                match result(&text) {
                    None => {}
                    totals if meanings(evening, &items, at).any(|it| it == totals) => followed += 1,
                    totals => faults.push(format!(
                        "{totals:?}, with `{}` for `{}`\n{text}",
                        items[at], right[at]
                    )),
                }
            }
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(followed > 50, "{followed}");
}

/// An evening of one round, with that round written `rounds` times, each under a heading.
fn with_rounds(text: &str, rounds: usize) -> String {
    let (title, round) = text.split_once('\n').unwrap();
    let round = round.trim_start_matches("Ronde 1");
    let (game, joker) = title.split_once(',').unwrap_or((title, ""));
    let numbered = (1..=rounds).map(|number| match round.strip_prefix(' ') {
        Some(_) => format!("Ronde {number}{round}\n"),
        None => format!("Ronde {number}{joker}\n{round}\n"),
    });
    format!("{game}\n{}", numbered.collect::<String>())
}

#[test]
fn a_wrong_name_gives_nobody_a_wrong_total() {
    let mut faults = Vec::new();
    for evening in &EVENINGS {
        let items: Vec<String> = evening.items.split(' ').map(str::to_owned).collect();
        // A sheet of counts has no headings to repeat, and in a chat the phone writes the senders.
        let notes = evening
            .kept
            .iter()
            .filter(|it| !it.contains("Nama,") && !it.contains("20.04"));
        let is_one_round = evening.kartu.matches("round").count() == 1;
        let texts = notes
            .map(|form| filled(form, &items))
            .flat_map(|text| match is_one_round {
                true => vec![with_rounds(&text, 2), with_rounds(&text, 3)],
                false => vec![text],
            });
        for text in texts {
            let right = wasit::check(&text).remove(0);
            assert!(result(&text).is_some(), "{right}\n{text}");
            let total_of = |report: &Report, name: &str| {
                report.totals()[report.players().iter().position(|it| it == name)?]
            };
            for (name, wrong) in [
                ("Ani", "Anu"),
                ("Budi", "Bdui"),
                ("Budi", "Eko"),
                ("Citra", "Cirta"),
                ("Dewi", "Eko"),
            ] {
                for (at, _) in text.match_indices(name) {
                    let slipped = format!("{}{wrong}{}", &text[..at], &text[at + name.len()..]);
                    let report = wasit::check(&slipped).remove(0);
                    let is_wrong = |name: &&str| {
                        total_of(&report, name).is_some_and(|it| Some(it) != total_of(&right, name))
                    };
                    if !report.facts().contains("error ")
                        && ["Ani", "Budi", "Citra", "Dewi"].iter().any(is_wrong)
                    {
                        faults.push(format!("{:?}\n{slipped}", report.totals()));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_line_under_a_strange_name_is_an_error_and_nobody_elses() {
    let round = |third: &str| {
        format!(
            "Ani 20 kartu, 6 sekop, 2 as, 10 wajik\nBudi 15 kartu, 4 sekop, 1 as, casino kecil\n\
             {third} 17 kartu, 3 sekop, 1 as, ambil terakhir\n"
        )
    };
    let counts = format!(
        "kasino\nronde 1\n{}ronde 2\n{}ronde 3\n{}",
        round("Citra"),
        round("Eko"),
        round("Citra")
    );
    assert_says("", &counts, &["9:1: error[record::unknown_player]: `Eko`"]);

    let points = "kasino\nronde 1\nAni 5\nBudi 4\nCitra 3\nronde 2\nAni 2\nBudi 4\nCirta 6\n";
    let unknown = [
        "5:1: error[record::unknown_player]",
        "9:1: error[record::unknown_player]",
    ];
    assert_says("", points, &unknown);

    let hands = "remi\npemain Sari, Tono, Umi, Wawan\nRonde 1, jokernya 5\nSari: 6789 hati, 333, nutup bawah pakai Q\n\
                 Tono: J Q K wajik, sisa 2 4 8 10\nUni: 777, sisa 2 3 4 J\nWawan: 678 sekop, sisa 2 9 K A\n";
    assert_says("", hands, &["6:1: error[record::unknown_player]: `Uni`"]);
}
