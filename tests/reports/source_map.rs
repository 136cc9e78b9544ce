//! docs/source-map.md leads from every rule of the source texts to a clause and a fixture.

use crate::common::{read, wasit};

#[test]
fn every_row_leads_to_documented_clauses_and_passing_fixtures() {
    let page = read("docs/source-map.md");
    let rows: Vec<Vec<&str>> = page
        .lines()
        .filter(|line| line.starts_with("| Casino") || line.starts_with("| Banting"))
        .map(|line| line.split('|').map(str::trim).collect())
        .collect();
    let numbered = (1..=13)
        .map(|number| format!("Banting rule {number}"))
        .chain((1..=10).map(|number| format!("Banting scoring {number}")));
    for source in numbered {
        assert!(rows.iter().any(|row| row[1] == source), "{source}");
    }
    // C10 alone is wholly our reading.
    for clause in (1..=15)
        .filter(|&number| number != 10)
        .map(|number| format!("C{number}"))
    {
        assert!(
            rows.iter()
                .any(|row| row[3].split(", ").any(|it| it == clause)),
            "{clause}"
        );
    }
    let mut fixtures = vec!["test".to_owned()];
    for row in &rows {
        let rules = read(if row[1] == "Casino" {
            "docs/casino.md"
        } else {
            "docs/banting.md"
        });
        assert!(
            row[3].split(", ").all(|clause| rules
                .split(|it: char| !it.is_alphanumeric())
                .any(|word| word == clause)),
            "{row:?}"
        );
        let links: Vec<String> = row[4]
            .split("](")
            .skip(1)
            .map(|link| format!("docs/{}", link.split(')').next().unwrap()))
            .collect();
        assert!(!links.is_empty(), "{row:?}");
        fixtures.extend(links);
    }
    let ran = wasit(&fixtures.iter().map(String::as_str).collect::<Vec<_>>(), "");
    assert_eq!(ran.status, 0, "{}", ran.error);
}
