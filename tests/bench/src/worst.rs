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
    pack.filter(|card| cards.split(' ').all(|left_out| left_out != card)).collect::<Vec<_>>().join(" ")
}

fn banting(name: &'static str, rules: &str, lines: String) -> Worst {
    let header =
        format!("game banting\nplayers Ani, Budi\nrules seats=any knockout=off runs=through aces=either {rules}");
    Worst { name, header, round: format!("position\n{lines}\n") }
}

pub fn worst_rounds() -> Vec<Worst> {
    let table = pack_without("KS KH");
    vec![
        Worst {
            name: "Casino: a take of 49 loose cards that does not add up",
            header: "game casino\nplayers Ani, Budi\nrules build_on=many sum_builds=yes target=1000000".to_owned(),
            round: format!("position\ntable {table}\nAni: holds KS KH\nAni: KS takes {}\n", pack_without("KS KH AC")),
        },
        banting(
            "Banting: readiness of 35 cards",
            "",
            "joker 5C\nAni: holds AH AS 2C 2H 2S 3C 3D 3H 3S 4H 4S 5D 5H 5S 6C 7C 7D 7H 7S 8H 8S 9C 9D 9H 9S 10C 10H JC JD QD QH KC KD KH KS".to_owned(),
        ),
        banting(
            "Banting: a close of 48 cards from the bottom",
            "ceki=optional loose=free run_to_score=yes values=0/2/0",
            format!("joker 3C\nrow 9C 5H\nAni: holds {}\nAni: takes 9C, closes 5H", pack_without("3C 5H 5S 9C")),
        ),
        banting(
            "Banting: the score of 41 cards with three jokers",
            "ceki=optional values=2/3/10",
            format!(
                "joker 7C\nstock 1\nAni: holds {}\nAni: draws 3D, discards 3D",
                pack_without("AD AH AS 3D 6C 6D 7C 8C 8D 10D QD")
            ),
        ),
    ]
}
