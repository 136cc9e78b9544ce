// Between rounds: the totals, what the last round did, and the ways to enter the next.

import { colourOf, html, playerName } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";
import { read, signed } from "../../../page/script/words.js";
import { say } from "../phrases.js";
import { needsBackup } from "../safety.js";
import { action, control, link, row, seatName } from "../widgets.js";
import { countsDraft } from "./counts.js";
import { enter, undoButtons } from "./entering.js";
import { drawRemarks, gameLinks } from "./game-links.js";
import { showdownDraft } from "./hands.js";
import { totalOf } from "./home.js";
import { pointsDraft } from "./points.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** In characters. A longer total gets a smaller font. */
const SHORT_TOTAL = 4;

/** @type {(game: OpenGame, player: number) => HTMLElement} */
function drawTile(game, player) {
  const { about, gains, seated, sides } = game.view;
  const seat = seated.indexOf(player);
  const partner = seated.find((other, at) => other !== player && sides[at] === sides[seat]);
  const gain = gains.find(([it]) => it === player);
  const total = totalOf(about, player);
  const parts = [
    playerName(about, player),
    partner !== undefined && html("span", "gain", ` ${say("with_partner", about.players[partner])}`),
    " ",
    html("b", total.length > SHORT_TOTAL ? "total long" : "total", total),
    " ",
    seat < 0 ? html("span", "gain", say("is_away")) : gain && html("span", "gain", say("last_round", signed(gain[1]))),
  ];
  const attributes = { class: `panel tile ${colourOf(player)}${seat < 0 ? " away" : ""}`, "data-key": `tile ${player}` };
  return html("li", "", game.kept.mend ? html("div", attributes, ...parts) : html("a", { ...attributes, href: `${game.address}/player/${player}` }, ...parts));
}

/**
 * Those at the table come first, in their order of play.
 * @type {(game: OpenGame) => HTMLElement}
 */
function drawTotals(game) {
  const players = new Set([...game.view.seated, ...game.players.keys()]);
  return html("ul", "pairs", ...[...players].map((player) => drawTile(game, player)));
}

/** @type {(game: OpenGame) => (HTMLElement | false)[]} */
function waysOn(game) {
  const { view } = game;
  const byPoints = () => game.setDraft(pointsDraft(view.stage === "lost_track" ? view.gains.map(([, points]) => points) : []));
  const byMoves = () => game.setDraft({ kind: "opening", cards: [], leader: view.likely_leader });
  if (view.stage === "game_over") return [row(link("review", `${game.address}/review`)), row(...undoButtons(game), link("new_game", "#/new", "main"))];
  if (view.to_count) {
    const others = row(action("type_points", byPoints), view.stage === "new_round" && action("play_by_play", byMoves));
    return [others, row(...undoButtons(game), action("count_piles", () => game.setDraft(countsDraft(view)), "main"))];
  }
  if (view.stage === "lost_track") return [row(...undoButtons(game), action("type_points", byPoints, "main"))];
  return [
    row(action("type_points", byPoints), action("turn_by_turn", byMoves)),
    row(...undoButtons(game), action("tap_hands", () => game.setDraft(showdownDraft(view)), "main")),
  ];
}

/** @type {(game: OpenGame) => Omit<AppScreen, "title" | "back">} */
export function scoreboardScreen(game) {
  const { knockouts, outlook, stage } = game.view;
  const isFirstOrLast = stage === "game_over" || game.view.about.rounds === 0;
  return {
    body: [
      drawTotals(game),
      ...knockouts.map((knockout) => html("p", "news knocked-out", read(knockout))),
      outlook && html("p", stage === "game_over" ? "news winner" : "news", read(outlook)),
      stage === "lost_track" && html("p", "news", say(game.view.to_count ? "lost_track_of_plays" : "lost_track")),
      ...game.view.doubts.map((note) => drawNote(note, game.players)),
      game.view.needs_winner && html("p", "news", say("who_won")),
      game.view.needs_winner && row(...game.view.seated.map((_, winner) => control(`winner ${winner}`, "action", () => enter(game, { winner }), seatName(game, winner)))),
      game.view.as_claimed && html("p", "hint", read(game.view.as_claimed)),
      ...drawRemarks(game),
      isFirstOrLast && needsBackup(game.kept) && html("p", "notice reminder", say("may_be_cleared_from_game")),
      game.view.about.rounds === 0 && !game.kept.mend && html("p", "hint", say("names_hint")),
      ...gameLinks(game, true),
    ],
    dock: waysOn(game),
  };
}
