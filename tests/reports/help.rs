//! What the command says of itself.

use crate::common::wasit;

fn commands() -> Vec<String> {
    let help = wasit(&["--help"], "").out;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .split("\n\n")
        .next()
        .unwrap();
    let names = listed
        .lines()
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names
        .filter(|&name| name != "help")
        .map(str::to_owned)
        .collect()
}

#[test]
fn every_command_has_an_example_a_section_of_the_manual_page_and_a_completion() {
    let (page, commands) = (wasit(&["man"], "").out, commands());
    let scripts = ["bash", "zsh", "fish"].map(|shell| wasit(&["completions", shell], "").out);
    assert_eq!(commands.len(), 19);
    for command in commands {
        let help = wasit(&[&command, "--help"], "").out;
        assert!(
            help.split("Example")
                .nth(1)
                .is_some_and(|it| it.contains(&format!("wasit {command}"))),
            "{help}"
        );
        assert!(
            page.contains(&format!(".SH \"WASIT {}\"", command.to_uppercase())),
            "{command}"
        );
        assert!(
            scripts.iter().all(|script| script.contains(&command)),
            "{command}"
        );
    }
}

#[test]
fn explain_finds_a_topic_by_any_of_its_names_and_suggests_the_nearest() {
    for (word, heading) in [
        ("taker_spent", "casino::taker_spent (rule C10)"),
        ("b6", "B6 (Joker Banting)"),
        ("trail=free", "trail (Casino, rule C11)"),
        ("remi", "banting"),
    ] {
        assert_eq!(
            wasit(&["explain", word], "").out.lines().next(),
            Some(heading)
        );
    }
    let unknown = wasit(&["explain", "dansih"], "");
    assert_eq!(
        (unknown.status, unknown.error.as_str()),
        (
            2,
            "wasit: there is no topic `dansih`; did you mean `danish`?\n"
        )
    );
}
