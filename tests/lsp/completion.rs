use super::editor::Editor;
use super::{BANTING, CASINO};

#[test]
fn completion_offers_the_legal_plays_of_casino() {
    let mut editor = Editor::start("en");
    assert_eq!(
        editor.moves(&format!("{CASINO}Ani: 7s t|")),
        ["Ani: 7S takes 3H+4C"]
    );
    assert_eq!(
        editor.moves(&format!("{CASINO}  1. b: 9S t|")),
        ["  1. b: 9S takes 9D"],
        "anyone may lead"
    );
    let played = format!("{CASINO}Ani: 7S takes 3H+4C\n");
    assert_eq!(
        editor.moves(&format!("{played}|\n{BANTING}")),
        ["Budi: 9S takes 9D"]
    );
    assert_eq!(
        editor.moves(&format!("{played}Ani: |")),
        [""; 0],
        "it is not her turn"
    );
    assert_eq!(
        editor.moves(&format!("{played}🂡: |").replace("Budi", "🂡")),
        ["🂡: 9S takes 9D"]
    );
    assert_eq!(
        editor.moves(&format!("{played}|").replace("takes", "ambil")),
        ["Budi: 9S ambil 9D"]
    );
}

#[test]
fn completion_learns_a_hand_from_later_lines() {
    let text = "game casino\nplayers Ani, Budi\nround\ntable 3H 4C 9D KC\nAni: 7S t|akes 3H+4C\nBudi: 9S takes 9D\n";
    assert_eq!(Editor::start("en").moves(text), ["Ani: 7S takes 3H+4C"]);
}

#[test]
fn completion_offers_the_next_clause_of_a_banting_turn() {
    let mut editor = Editor::start("en");
    assert_eq!(editor.moves(&format!("{BANTING}Ani: |")), ["Ani: draws ?"]);
    assert_eq!(
        editor.moves(&format!("{BANTING}Ani: draws 4S, m|")),
        ["Ani: draws 4S, melds 2S 3S 4S"]
    );
    let turn = "Ani: draws 4S, melds 2S 3S 4S, ";
    let discards = ["QD", "KH"].map(|card| format!("{turn}discards {card}"));
    assert_eq!(editor.moves(&format!("{BANTING}{turn}|")), discards);
}

#[test]
fn completion_offers_names_and_keywords_where_they_fit() {
    let mut editor = Editor::start("en");
    assert_eq!(editor.names(&format!("{CASINO}b|")), ["Budi: "]);
    assert_eq!(
        editor.names(&format!("{CASINO}score Ani 7, |")),
        ["score Ani 7, Ani", "score Ani 7, Budi"]
    );
    assert_eq!(
        editor.names(&format!("{CASINO}Pemenang: a|")),
        ["Pemenang: Ani"]
    );
    assert_eq!(editor.keywords("|"), ["game", "permainan"]);
    assert_eq!(editor.keywords("game |"), ["game casino", "game banting"]);
    assert_eq!(editor.keywords(&format!("{CASINO}ro|")), ["round", "ronde"]);
    assert_eq!(
        editor.keywords(&format!("{BANTING}ro|")),
        ["round", "row", "ronde"]
    );
    assert_eq!(
        editor.keywords(&format!("{CASINO}Ani: 7S t|")),
        ["Ani: 7S takes", "Ani: 7S trails"]
    );
    assert_eq!(
        editor.keywords(&format!("{CASINO}Ani: 7S takes |")),
        [""; 0]
    );
    assert_eq!(editor.keywords(&format!("{CASINO}Ani: # t|")), [""; 0]);
}
