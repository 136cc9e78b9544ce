//! A snapshot test of a house rule: at this table a sweep is worth two points.

const SWEEP: &str = "game casino
players Ani, Budi
position
table 3H 4C
Ani: holds 7D
Ani: 7D takes 3H+4C
";

fn report() -> wasit::Report {
    wasit::read("sweep.kartu", SWEEP)[0]
        .check_with("sweep_points=2")
        .expect("the setting exists")
}

fn main() {
    println!("{}", report());
}

#[test]
fn a_sweep_is_worth_two() {
    insta::assert_snapshot!(report().facts(), @r"
    record casino: legal
    round 1: Ani 4 (most_cards 1, sweep 2, last_take 1), Budi 0
    totals: Ani 4, Budi 0
    ");
}
