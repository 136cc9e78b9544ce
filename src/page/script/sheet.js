// Draws the score sheet: a table of totals, and each round's points with their reasons.

import { withCards } from "./cards.js";
import { button, fill, html, playerName } from "./dom.js";
import { amount, read, signed, word } from "./words.js";

/** @type {(game: Game) => void} */
export function drawTotals(game) {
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
  const rows = game.sheet.map((round) => html("tr", "", html("th", { scope: "row" }, `${round.part + 1}`), ...round.players.map(cell)));
  const head = html("thead", "", html("tr", "", html("th", { scope: "col" }, word("round")), ...names));
  fill("totals", html("table", "", head, html("tbody", "", ...rows)));
  fill("result", game.result && read(game.result));
}

/** @type {(row: SheetRow, visitLine: (line: number) => void) => HTMLElement} */
function drawReason({ reason, cards, award }, visitLine) {
  const source = award && html("span", "source", button("link", () => visitLine(award.line), word("line", award.line)), " ", award.rule);
  const said = html("span", "", read(reason), " ", html("span", "detail", ...withCards(read(cards))), " ", source);
  return html("li", "", said, award && html("b", "", signed(award.points)));
}

/** @type {(game: Game, visitLine: (part: number, line: number) => void) => void} */
export function drawSheet(game, visitLine) {
  const rounds = game.sheet.map((round, at) => {
    const players = round.players.map(({ points, rows }, seat) => {
      const reasons = rows.map((row) => drawReason(row, (line) => visitLine(round.part, line)));
      return html("div", `account seat-${seat}`, html("h3", "", playerName(game, seat), " ", html("b", "", signed(points))), html("ul", "", ...reasons));
    });
    return html(
      "details",
      at === 0 ? { open: "open" } : {},
      html("summary", "", read(game.parts[round.part].title)),
      html("div", "accounts", ...players),
      ...round.remarks.map((remark) => html("p", "remark", read(remark))),
    );
  });
  fill("sheet", ...rounds);
}
