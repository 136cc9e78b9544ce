//! The slowest rounds that are known. Each is one move or one hand, found by hill-climbing.

pub struct Worst {
    pub name: &'static str,
    header: String,
    round: String,
}

impl Worst {
    pub fn record(&self, rounds: usize) -> String {
        format!("{}\n{}", self.header, self.round.repeat(rounds))
    }
}

fn pack_without(cards: &str) -> String {
    let ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(' ');
    let pack = ranks.flat_map(|rank| ['C', 'D', 'H', 'S'].map(|suit| format!("{rank}{suit}")));
    pack.filter(|card| cards.split(' ').all(|left_out| left_out != card))
        .collect::<Vec<_>>()
        .join(" ")
}

fn banting(name: &'static str, rules: &str, lines: String) -> Worst {
    let header = format!(
        "game banting\nplayers Ani, Budi\nrules seats=any knockout=off runs=through aces=either {rules}"
    );
    Worst {
        name,
        header,
        round: format!("position\n{lines}\n"),
    }
}

pub fn worst_rounds() -> Vec<Worst> {
    let table = pack_without("KS KH");
    vec![
        Worst {
            name: "Casino: a take of 49 loose cards that does not add up",
            header:
                "game casino\nplayers Ani, Budi\nrules build_on=many sum_builds=yes target=1000000"
                    .to_owned(),
            round: format!(
                "position\ntable {table}\nAni: holds KS KH\nAni: KS takes {}\n",
                pack_without("KS KH AC")
            ),
        },
        banting(
            "Banting: readiness of 36 cards",
            "",
            format!(
                "joker 10C\nAni: holds {}",
                pack_without("AD AH 2D 3C 3H 4C 5S 6C 7S 9H 9S 10C JC JH KH KS")
            ),
        ),
        banting(
            "Banting: a close of 48 cards from the bottom",
            "ceki=optional",
            format!(
                "joker KS\nrow 9C 5H\nAni: holds {}\nAni: takes 9C, closes 5H",
                pack_without("KS 5H 5S 9C")
            ),
        ),
        banting(
            "Banting: the score of 50 cards, with jokers laid",
            "ceki=optional",
            format!(
                "joker KS\nstock 1\nAni: laid 4D 5D KC\nAni: laid 2H 3H 4H KD\nAni: holds {}\nAni: draws 2C, discards 2C",
                pack_without("KS 4D 5D KC 2H 3H 4H KD 2C")
            ),
        ),
        banting(
            "Banting, four jokers that fill gaps: readiness of 32 cards",
            "jokers=rank gaps=joker",
            "joker Q\nAni: holds 10H KS 8D QH AS QD 6S 5C 3S 2H 7D QC 5H 9S JC 8S 6C QS 2C 4C KC 8H \
             10S 7C 5D AC 2D 4S 10C JS 4D 8C".to_owned(),
        ),
        banting(
            "Banting, likewise: the score of 51 cards, with a pure run",
            "jokers=rank gaps=joker base=pure_run run_to_score=yes ceki=optional",
            format!("joker K\nstock 1\nAni: holds {}\nAni: draws 2D, discards 2D", pack_without("2D")),
        ),
        banting(
            "Banting, likewise: 51 cards with the jokers laid, up to the limit",
            "jokers=rank gaps=both naturals=1 ceki=optional",
            format!(
                "joker 10\nstock 1\nAni: laid 9H 10D 10C\nAni: holds {}\nAni: draws 7D, discards 7D",
                pack_without("9H 10D 10C 7D")
            ),
        ),
    ]
}
