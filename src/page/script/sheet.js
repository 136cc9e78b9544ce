// Draws the score sheet: a table of totals, and each round's points with their reasons.

import { withCards } from "./cards.js";
import { button, colourOf, html, playerName } from "./dom.js";
import { ruleButton, withCode } from "./notes.js";
import { amount, read, signed, word } from "./words.js";

/**
 * `drawRound` makes the first cell of a round's row from the index of its part.
 * @param {Scored} game
 * @param {(part: number) => HTMLElement | string} drawRound
 */
export function drawTotals(game, drawRound = (part) => `${part + 1}`) {
  const away = () => html("td", "gain", html("span", { role: "img", "aria-label": word("away") }, "–"));
  /** @type {(player: SheetPlayer) => HTMLElement} */
  const cell = ({ points, total, lost }) =>
    html(
      "td",
      "",
      html("span", "gain", signed(points)),
      " ",
      lost !== null && html("s", { role: "img", "aria-label": word("lost", lost) }, amount(lost)),
      " ",
      html("b", "", amount(total)),
    );
  const names = game.players.map((_, seat) => html("th", { scope: "col" }, playerName(game, seat)));
  const rows = game.sheet.map((round) => html("tr", "", html("th", { scope: "row" }, drawRound(round.part)), ...round.players.map((it) => (it ? cell(it) : away()))));
  const head = html("thead", "", html("tr", "", html("th", { scope: "col" }, word("round")), ...names));
  return html("table", game.players.length > 5 ? "totals crowded" : "totals", head, html("tbody", "", ...rows));
}

/** @typedef {((line: number) => HTMLElement) | null} DrawLink The way to the line that earned a point. */

/** @type {(row: SheetRow, drawLink: DrawLink) => HTMLElement} */
function drawReason({ reason, cards, award }, drawLink) {
  const source = award && html("span", "source", drawLink?.(award.line), " ", award.rule && ruleButton(award.rule));
  const said = html("span", "", read(reason), " ", html("span", "detail", ...withCards(read(cards))), " ", source);
  return html("li", "", said, award && html("b", "", signed(award.points)));
}

/** @type {(game: Named, round: SheetRound, drawLink: DrawLink) => HTMLElement[]} */
export function drawAccounts(game, round, drawLink) {
  const players = round.players.map((account, player) => {
    if (!account) return null;
    const heading = html("h3", "", playerName(game, player), " ", html("b", "", signed(account.points)));
    return html("div", `account ${colourOf(player)}`, heading, html("ul", "", ...account.rows.map((row) => drawReason(row, drawLink))));
  });
  return [html("div", "accounts", ...players), ...round.remarks.map((remark) => html("p", "remark", ...withCode(remark, game.players)))];
}

/** @type {(game: Game, visitLine: (part: number, line: number) => void) => HTMLElement[]} */
export const drawSheet = (game, visitLine) =>
  game.sheet.map((round, at) =>
    html(
      "details",
      at === 0 ? { open: "open" } : {},
      html("summary", "", read(game.parts[round.part].title)),
      ...drawAccounts(game, round, (line) => button("link", () => visitLine(round.part, line), word(game.unit, line))),
    ),
  );
