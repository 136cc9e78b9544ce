// The axes and the markers of a line chart.

import { svg } from "./dom.js";
import { amount } from "./words.js";

const MARGIN = { top: 12, right: 18, bottom: 26, left: 44 };
/** A shape for each player, so that colour is not all that tells the lines apart. */
const MARKERS = ["M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M-4-4h8v8h-8z", "M0-5l5 9h-10z", "M0-5l5 5-5 5-5-5z", "M0 5l5-9h-10z"];

/** @typedef {(value: number) => number} Scale */
/** @typedef {{ node: SVGElement, x: Scale, y: Scale, hasRoomForMarkers: boolean, level: (classes: string, value: number) => SVGElement }} Plot */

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
export const marker = (classes, shape, x, y) => svg("path", { class: classes, d: shape, transform: `translate(${x} ${y})` });

/** @type {(player: number) => string} */
export const shapeOf = (player) => MARKERS[player % MARKERS.length];

/** @type {(classes: string, shape: string) => SVGElement} */
export const legendKey = (classes, shape) => svg("svg", { class: "key-of-line", viewBox: "-7 -7 14 14", "aria-hidden": "true" }, marker(classes, shape, 0, 0));

/**
 * An empty chart of steps 0 to `steps`, with room for all the `values`.
 * @type {(about: { label: string, width: number, height: number, steps: number, values: number[], stepName: (step: number) => string }) => Plot}
 */
export function emptyPlot({ label, width, height, steps, values, stepName }) {
  const { top, right, bottom, left } = MARGIN;
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), 1);
  const gap = tickGap(most - least, height / 40);
  const low = Math.floor(least / gap) * gap;
  const high = Math.ceil(most / gap) * gap;
  /** @type {Scale} */
  const x = (step) => left + ((width - left - right) * step) / steps;
  /** @type {Scale} */
  const y = (value) => top + ((height - top - bottom) * (high - value)) / (high - low);
  /** @type {Plot["level"]} */
  const level = (classes, value) => svg("path", { class: classes, d: `M${left} ${y(value)}H${width - right}` });

  const node = svg("svg", { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label });
  for (let value = low; value <= high; value += gap) {
    node.append(level(value ? "grid" : "axis", value), svg("text", { x: left - 8, y: y(value) + 4, "text-anchor": "end" }, amount(value)));
  }
  const stride = tickGap(steps, width / 50);
  for (let step = stride; step <= steps; step += stride) {
    node.append(svg("text", { x: x(step), y: height - 6, "text-anchor": "middle" }, stepName(step)));
  }
  return { node, x, y, level, hasRoomForMarkers: x(1) - x(0) > 12 };
}
