// Between rounds: the totals, what the last round did, and the ways to enter the next.

import { html, playerName } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";
import { amount, read, signed } from "../../../page/script/words.js";
import { say } from "../phrases.js";
import { action, control, link, row } from "../widgets.js";
import { countsDraft } from "./counts.js";
import { enter, undoButtons } from "./entering.js";
import { drawRemarks, gameLinks } from "./game-links.js";
import { showdownDraft } from "./hands.js";
import { pointsDraft } from "./points.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(view: View) => HTMLElement} */
function drawTotals({ about, gains }) {
  const tiles = about.players.map((_, seat) =>
    html(
      "li",
      `panel tile seat-${seat}`,
      playerName(about, seat),
      " ",
      html("b", "total", amount(about.totals[seat])),
      " ",
      gains && html("span", "gain", say("last_round", signed(gains[seat] ?? null))),
    ),
  );
  return html("ul", "pairs", ...tiles);
}

/** @type {(game: OpenGame) => (HTMLElement | false)[]} */
function waysOn(game) {
  const { view } = game;
  const byPoints = () => game.setDraft(pointsDraft((view.stage === "lost_track" && view.gains) || []));
  const byMoves = () => game.setDraft({ kind: "opening", cards: [], leader: view.likely_leader });
  if (view.stage === "game_over") return [row(...undoButtons(game), link("new_game", "#/new", "main"))];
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
  return {
    body: [
      drawTotals(game.view),
      ...knockouts.map((knockout) => html("p", "news knocked-out", read(knockout))),
      outlook && html("p", stage === "game_over" ? "news winner" : "news", read(outlook)),
      stage === "lost_track" && html("p", "news", say(game.view.to_count ? "lost_track_of_plays" : "lost_track")),
      ...game.view.doubts.map((note) => drawNote(note, game.players)),
      game.view.needs_winner && html("p", "news", say("who_won")),
      game.view.needs_winner && row(...game.players.map((_, winner) => control(`winner ${winner}`, "action", () => enter(game, { winner }), playerName(game, winner)))),
      game.view.as_claimed && html("p", "hint", read(game.view.as_claimed)),
      ...drawRemarks(game),
      gameLinks(game),
    ],
    dock: waysOn(game),
  };
}
