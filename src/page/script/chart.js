// Draws each player's total after each round. A knock-out is a cross, and a drop from it.

import { byId, colourOf, fill, html, playerName, svg } from "./dom.js";
import { emptyPlot, legendKey, marker, shapeOf } from "./plot.js";
import { GRADE_SIGNS } from "./review.js";
import { word } from "./words.js";

const CROSS = "M-5-5l10 10m0-10l-10 10";

/**
 * A player's line has a break where they sat out.
 * @type {(game: Game, player: number, plot: import("./plot.js").Plot) => SVGElement}
 */
function drawSeries(game, player, { x, y, hasRoomForMarkers }) {
  const series = svg("g", `series ${colourOf(player)}`);
  game.sheet.forEach((round, at) => {
    const account = round.players[player];
    if (!account) return;
    const { before, total, lost } = account;
    const reached = lost ?? total;
    const right = x(at + 1);
    if (before !== null && reached !== null) series.append(svg("path", { class: "trend", d: `M${x(at)} ${y(before)}L${right} ${y(reached)}` }));
    if (lost !== null && total !== null) {
      series.append(svg("path", { class: "drop", d: `M${right} ${y(lost)}V${y(total)}` }), marker("knockout", CROSS, right, y(lost)));
    }
    if (total !== null && hasRoomForMarkers) series.append(marker("marker", shapeOf(player), right, y(total)));
  });
  return series;
}

/** @type {(game: Game) => HTMLElement} */
function drawLegend(game) {
  const hasKnockout = game.sheet.some((round) => round.players.some((it) => it && it.lost !== null));
  const players = game.players.map((_, player) => html("li", colourOf(player), legendKey("marker", shapeOf(player)), playerName(game, player)));
  return html("ul", "legend", ...players, hasKnockout && html("li", "", legendKey("knockout", CROSS), word("knockout")));
}

/**
 * A graded move lies on its player's line, as far into the round as it was made. The list of these moves is the way to them
 * without a pointer.
 * @type {(game: Game, move: import("./graded.js").PlacedMove, plot: import("./plot.js").Plot, visit: (step: number) => void) => SVGElement[]}
 */
function drawGradeMark(game, move, { x, y }, visit) {
  const at = game.sheet.findIndex((round) => round.part === move.part);
  const { before = null, total = null, lost = null } = game.sheet[at]?.players[move.player] ?? {};
  const reached = lost ?? total;
  if (before === null || reached === null) return [];
  const place = `translate(${x(at + move.share)} ${y(before + move.share * (reached - before))})`;
  const mark = svg("g", { class: `grade-mark ${move.grade} ${colourOf(move.player)}`, transform: place }, svg("circle", { r: 8 }), svg("text", { y: 3.5 }, GRADE_SIGNS[move.grade]));
  mark.addEventListener("click", () => visit(move.step));
  return [mark];
}

/** @type {(game: Game, graded: import("./graded.js").PlacedMove[], visit: (step: number) => void) => void} */
export function drawChart(game, graded, visit) {
  const accounts = game.sheet.flatMap((round) => round.players.filter((it) => it !== null));
  if (accounts.every((it) => it.total === null && it.lost === null)) return fill("chart");
  const plot = emptyPlot({
    label: word("chart"),
    width: Math.max(byId("chart").clientWidth, 200),
    height: 240,
    steps: game.sheet.length,
    values: [game.target, ...accounts.flatMap((it) => [it.before, it.total, it.lost])].filter((value) => value !== null),
    stepName: (step) => `${game.sheet[step - 1].part + 1}`,
  });
  if (game.target !== null) {
    plot.node.append(plot.level("target", game.target), svg("text", { x: plot.x(0) + 4, y: plot.y(game.target) + 14 }, word("target", game.target)));
  }
  plot.node.append(...game.players.map((_, player) => drawSeries(game, player, plot)));
  // Where marks overlap, the worse move is on top.
  for (const grade of Object.keys(GRADE_SIGNS)) plot.node.append(...graded.filter((it) => it.grade === grade).flatMap((it) => drawGradeMark(game, it, plot, visit)));
  fill("chart", plot.node, drawLegend(game));
}
