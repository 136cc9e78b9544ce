//! The document outline: records and their rounds, as symbols.

use lsp_types::{DocumentSymbol, Range, SymbolKind};
use serde_json::{Value, json};

use super::document::Document;
use crate::record::{Record, Round, Span, Written};

/// The symbols as a tree, or as a flat list if the editor does not support nesting.
pub(super) fn symbols(document: &Document) -> Value {
    let games = document
        .reports()
        .iter()
        .filter_map(|report| game(document, &report.record));
    if document.client.nests_symbols {
        return json!(games.collect::<Vec<_>>());
    }
    let listed = |it: &DocumentSymbol| json!({ "name": it.name, "kind": it.kind, "location": document.location(it.range) });
    let mut list = Vec::new();
    for game in games {
        list.push(listed(&game));
        for round in game.children.iter().flatten() {
            let mut round = listed(round);
            round["containerName"] = json!(game.name);
            list.push(round);
        }
    }
    list.into()
}

fn game(document: &Document, record: &Record) -> Option<DocumentSymbol> {
    let range = |span| document.text.range(&record.source, span);
    let extent = |round: &Round| covering(round.opener.span, &round.events);
    let rounds = record.rounds.iter().zip(1..).map(|(round, number)| {
        let name = format!(
            "{} {number}",
            round
                .opener
                .says
                .keyword()
                .spelling(document.setup.language)
        );
        symbol(
            name,
            document.client.round_symbol(),
            range(extent(round)),
            range(round.opener.span),
        )
    });
    let game = record.game?.name();
    let name = record
        .title()
        .filter(|title| !title.trim().is_empty())
        .unwrap_or(game);
    let whole = record
        .rounds
        .iter()
        .map(extent)
        .fold(covering(record.start(), &record.header), Span::to);
    Some(DocumentSymbol {
        detail: Some(record.players.join(", ")),
        children: Some(rounds.collect()),
        ..symbol(
            name.to_owned(),
            SymbolKind::MODULE,
            range(whole),
            range(record.start()),
        )
    })
}

fn covering<T>(first: Span, events: &[Written<T>]) -> Span {
    events
        .iter()
        .map(Written::whole)
        .filter(|span| span.start < span.end)
        .fold(first, Span::to)
}

#[expect(
    deprecated,
    reason = "the struct cannot be made without its field `deprecated`"
)]
fn symbol(name: String, kind: SymbolKind, range: Range, selection_range: Range) -> DocumentSymbol {
    DocumentSymbol {
        name,
        detail: None,
        kind,
        tags: None,
        deprecated: None,
        range,
        selection_range,
        children: None,
    }
}
