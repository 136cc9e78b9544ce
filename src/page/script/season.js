// The standings of the page's games, each kind with a chart of how they came about.

import { data } from "./data.js";
import { openDialog } from "./dialog.js";
import { button, byId, colourOf, COLOURS, fill, html, svg } from "./dom.js";
import { drawLeagueTable, leagueHeading } from "./league.js";
import { emptyPlot, legendKey, marker, shapeOf } from "./plot.js";
import { savePicture } from "./snapshot.js";
import { word } from "./words.js";

/** In pixels: the most that a chart takes, and what the panel's edges take of the screen. */
const CARD = { widest: 520, edges: 44 };

/** @type {SortBy} */
let seasonOrder = "wins";

/** @type {(date: number) => string} */
const dayAndMonth = (date) => `${date % 100}/${Math.floor(date / 100) % 100}`;

/** @type {(dates: number[]) => string} */
function period(dates) {
  const ends = [dates[0], dates[dates.length - 1]].map((date) => `${dayAndMonth(date)}/${Math.floor(date / 10000)}`);
  return [...new Set(ends)].join(" – ");
}

/**
 * The leading players' sums, game by game. There are no more lines than colours.
 * @type {(league: PageLeague, leaders: number[], part: "wins" | "points") => SVGElement}
 */
function drawCourses({ games, dates, courses }, leaders, part) {
  const { node, x, y, hasRoomForMarkers } = emptyPlot({
    label: word(`course_of_${part}`),
    width: Math.min(document.documentElement.clientWidth - CARD.edges, CARD.widest),
    height: 190,
    steps: games,
    values: leaders.flatMap((row) => courses[row].map((it) => it[part])),
    stepName: (game) => (dates.length > 0 ? dayAndMonth(dates[game - 1]) : `${game}`),
  });
  const lines = leaders.map((row, place) => {
    const course = courses[row];
    // The line stays level over the games that the player missed.
    const steps = course.map((it) => `H${x(it.game - 1)}L${x(it.game)} ${y(it[part])}`);
    const marked = hasRoomForMarkers ? course : course.slice(-1);
    const line = svg("path", { class: "trend", d: `M${x(course[0].game - 1)} ${y(0)}${steps.join("")}` });
    return svg("g", `series ${colourOf(place)}`, line, ...marked.map((it) => marker("marker", shapeOf(place), x(it.game), y(it[part]))));
  });
  // The leader is drawn last, on top of the others.
  node.append(...lines.reverse());
  return node;
}

/** @type {(league: PageLeague, sort: (by: SortBy) => void) => HTMLElement} */
function drawLeague(league, sort) {
  const order = league.orders[seasonOrder];
  const part = seasonOrder === "wins" ? "wins" : "points";
  /** @type {(place: number) => Element | false} */
  const drawKey = (place) => place < COLOURS && legendKey(`marker ${colourOf(place)}`, shapeOf(place));
  const card = html(
    "div",
    "panel league",
    leagueHeading(league.title, league.games),
    league.dates.length > 0 && html("p", "place", period(league.dates)),
    drawLeagueTable(order.map((row) => league.rows[row]), seasonOrder, sort, drawKey),
    html("p", "place course", word(`course_of_${part}`)),
    drawCourses(league, order.slice(0, COLOURS), part),
  );
  const save = () => void savePicture(card, `${word("standings")} ${league.title}`).catch(() => openDialog(word("no_picture"), []));
  return html("div", "league-card", card, button("action", save, word("save_picture")));
}

/** @type {(leave: () => void) => void} */
export function drawSeason(leave) {
  /** @type {(league: number) => (by: SortBy) => void} */
  const sortFrom = (league) => (by) => {
    seasonOrder = by;
    drawSeason(leave);
    byId("season").querySelectorAll("table")[league].querySelector(`[data-key="sort ${by}"]`)?.closest("button")?.focus();
  };
  const leagues = data.leagues.map((league, at) => drawLeague(league, sortFrom(at)));
  fill("season", html("div", "season-head", html("h2", "", word("standings")), button("action main", leave, word("to_the_games"))), ...leagues);
}
