//! Guards against a decompression bomb. An `.ods` can repeat a row or a cell any number of times in
//! a few bytes, and the reader allocates every one, so the size is measured first.

use crate::record::{FlawKind, Limit};

/// The most cells allowed over all sheets, counting each from its first cell to its last filled
/// one.
const MOST_CELLS: u64 = 1 << 20;

/// The repeat count in `attribute` of the tag that `xml` starts inside, or 1 if it has none.
fn repeats(xml: &str, attribute: &str) -> u64 {
    let tag = xml.split('>').next().unwrap_or_default();
    let value = tag
        .split_once(attribute)
        .and_then(|it| it.1.split(['"', '\'']).nth(1));
    value.map_or(1, |it| it.trim().parse().unwrap_or(u64::MAX))
}

pub(super) fn check(content: &str) -> Result<(), FlawKind> {
    let mut cells = 0u64;
    for sheet in content.split("<table:table ") {
        let mut rows = 0u64;
        let mut height = 0;
        let mut width = 0;
        for row in sheet.split("<table:table-row").skip(1) {
            rows = rows.saturating_add(repeats(row, "number-rows-repeated"));
            let mut columns = 0u64;
            for cell in row.split("<table:").skip(1) {
                columns = columns.saturating_add(repeats(cell, "number-columns-repeated"));
                let signs = ["office:value", "-value=", "<text:", "table:formula"];
                if signs.iter().any(|it| cell.contains(it)) {
                    height = rows;
                    width = width.max(columns);
                }
            }
        }
        cells = cells.saturating_add(height.saturating_mul(width));
    }
    if cells > MOST_CELLS {
        return Err(FlawKind::Limit(Limit::Unpacked));
    }
    Ok(())
}
