// Draws each player's total after each round. A knock-out is a cross, and a drop from it.

import { byId, fill, html, playerName, svg } from "./dom.js";
import { amount, word } from "./words.js";

const FRAME = { height: 240, top: 12, right: 14, bottom: 26, left: 44 };
/** A shape for each seat, so that colour is not all that tells the lines apart. */
const MARKERS = ["M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M-4-4h8v8h-8z", "M0-5l5 9h-10z", "M0-5l5 5-5 5-5-5z", "M0 5l5-9h-10z"];
const CROSS = "M-5-5l10 10m0-10l-10 10";

/** @typedef {(value: number) => number} Scale */

/**
 * A round distance that cuts `range` into at most about `count` parts.
 * @type {(range: number, count: number) => number}
 */
function tickGap(range, count) {
  const least = Math.max(1, range / count);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** @type {(classes: string, shape: string, x: number, y: number) => SVGElement} */
const marker = (classes, shape, x, y) => svg("path", { class: classes, d: shape, transform: `translate(${x} ${y})` });

/** @type {(game: Game, seat: number, x: Scale, y: Scale) => SVGElement} */
function drawSeries(game, seat, x, y) {
  const series = svg("g", `series seat-${seat}`);
  const hasRoom = x(1) - x(0) > 12;
  let before = game.start[seat];
  game.sheet.forEach((round, at) => {
    const { total, lost } = round.players[seat];
    const [reached, right] = [lost ?? total, x(at + 1)];
    if (before !== null && reached !== null) series.append(svg("path", { class: "trend", d: `M${x(at)} ${y(before)}L${right} ${y(reached)}` }));
    if (lost !== null && total !== null) {
      series.append(svg("path", { class: "drop", d: `M${right} ${y(lost)}V${y(total)}` }), marker("knockout", CROSS, right, y(lost)));
    }
    if (total !== null && hasRoom) series.append(marker("marker", MARKERS[seat], right, y(total)));
    before = total;
  });
  return series;
}

/** @type {(game: Game) => HTMLElement} */
function drawLegend(game) {
  /** @type {(classes: string, shape: string) => SVGElement} */
  const key = (classes, shape) => svg("svg", { viewBox: "-7 -7 14 14", "aria-hidden": "true" }, marker(classes, shape, 0, 0));
  const hasKnockout = game.sheet.some((round) => round.players.some((player) => player.lost !== null));
  const players = game.players.map((_, seat) => html("li", `seat-${seat}`, key("marker", MARKERS[seat]), playerName(game, seat)));
  return html("ul", "legend", ...players, hasKnockout && html("li", "", key("knockout", CROSS), word("knockout")));
}

/** @type {(game: Game) => void} */
export function drawChart(game) {
  const { height, top, right, bottom, left } = FRAME;
  const width = Math.max(byId("chart").clientWidth, 200);
  const totals = game.sheet.flatMap((round) => round.players.flatMap((player) => [player.total, player.lost]));
  if (totals.every((total) => total === null)) return fill("chart");
  const values = [0, 1, game.target, ...game.start, ...totals].filter((value) => value !== null);
  const gap = tickGap(Math.max(...values) - Math.min(...values), 6);
  const [low, high] = [Math.floor(Math.min(...values) / gap) * gap, Math.ceil(Math.max(...values) / gap) * gap];
  /** @type {Scale} */
  const x = (round) => left + ((width - left - right) * round) / game.sheet.length;
  /** @type {Scale} */
  const y = (total) => top + ((height - top - bottom) * (high - total)) / (high - low);
  /** @type {(classes: string, total: number) => SVGElement} */
  const level = (classes, total) => svg("path", { class: classes, d: `M${left} ${y(total)}H${width - right}` });

  const plot = svg("svg", { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": word("chart") });
  for (let total = low; total <= high; total += gap) {
    plot.append(level(total ? "grid" : "axis", total), svg("text", { x: left - 8, y: y(total) + 4, "text-anchor": "end" }, amount(total)));
  }
  const stride = tickGap(game.sheet.length, width / 50);
  for (let at = stride; at <= game.sheet.length; at += stride) {
    plot.append(svg("text", { x: x(at), y: height - 6, "text-anchor": "middle" }, `${game.sheet[at - 1].part + 1}`));
  }
  if (game.target !== null) {
    plot.append(level("target", game.target), svg("text", { x: left + 4, y: y(game.target) + 14 }, word("target", game.target)));
  }
  plot.append(...game.players.map((_, seat) => drawSeries(game, seat, x, y)));
  fill("chart", plot, drawLegend(game));
}
