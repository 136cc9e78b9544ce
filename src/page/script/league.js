// Draws the standings of one kind of game. A tap on a column's heading sorts by it.

import { button, html } from "./dom.js";
import { amount, word } from "./words.js";

/** @type {SortBy[]} */
const SORTABLE = ["wins", "points", "rating"];

/** @type {(title: string, games: number) => HTMLElement} */
export const leagueHeading = (title, games) => html("h2", "", `${title} · ${word(games === 1 ? "one_game" : "many_games", games)}`);

/**
 * `drawKey` gives what stands before the name in a row.
 * @type {(rows: StandingsRow[], sortedBy: SortBy, sort: (by: SortBy) => void, drawKey?: (place: number) => Element | false) => HTMLElement}
 */
export function drawLeagueTable(rows, sortedBy, sort, drawKey) {
  /** @type {(by: SortBy) => HTMLElement} */
  function sorter(by) {
    const control = button("sorter", () => sort(by), word(`column_${by}`));
    control.dataset.key = `sort ${by}`;
    return html("th", { scope: "col", "aria-sort": by === sortedBy ? "descending" : "" }, control);
  }
  const head = html("tr", "", ...["player", "games"].map((it) => html("th", { scope: "col" }, word(`column_${it}`))), ...SORTABLE.map(sorter));
  const lines = rows.map((row, place) =>
    html(
      "tr",
      "",
      html("th", { scope: "row" }, drawKey?.(place), html("bdi", "", row.player)),
      html("td", "", amount(row.games)),
      ...SORTABLE.map((by) =>
        html(
          "td",
          "",
          html(by === sortedBy ? "b" : "span", "", row[by] === null ? "–" : amount(row[by])),
          by === "rating" && row.rating_error !== null && html("span", "gain", ` ±${row.rating_error}`),
        ),
      ),
    ),
  );
  return html("table", "standings", html("thead", "", head), html("tbody", "", ...lines));
}
