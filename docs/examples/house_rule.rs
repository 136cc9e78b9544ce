//! A snapshot test of a house rule: at this table a sweep is worth two points.

const SWEEP: &str = "game casino
players Ani, Budi
position
table 3H 4C
Ani: holds 7D
Ani: 7D takes 3H+4C
";

fn report() -> wasit::Report {
    wasit::read("sweep.kartu", SWEEP)[0].check_with("sweep_points=2").expect("the setting exists")
}

fn main() {
    println!("{}", report());
}

#[test]
fn a_sweep_is_worth_two() {
    insta::assert_snapshot!(report(), @r"
    sweep.kartu:1: Casino, Ani and Budi: legal
    rules sweep_points=2

    Round 1, line 3
      Ani: 4
        +1  most cards  3 cards  line 6
        +2  sweep       7D       line 6
        +1  last take            line 6
      Budi: 0
      most spades: tied at 0
      totals: Ani 4, Budi 0

    No winner yet: it takes 21 points and the sole lead
    ");
}
