// The screen of a game: the form that is being filled in, or else what its stage calls for.

import { html } from "../../../page/script/dom.js";
import { say } from "../phrases.js";
import { action } from "../widgets.js";
import { countsScreen } from "./counts.js";
import { handsScreen, lastHandsDraft } from "./hands.js";
import { finishMend, leaveMend } from "./mending.js";
import { moveScreen } from "./move.js";
import { drawNotice } from "./notice.js";
import { openingScreen } from "./opening.js";
import { pointsScreen } from "./points.js";
import { scoreboardScreen } from "./scoreboard.js";
import { textScreen } from "./text.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame) => Omit<AppScreen, "title" | "back">} */
function content(game) {
  const { draft } = game.kept;
  const { stage } = game.view;
  if (draft?.kind === "text") return textScreen(game, draft);
  if (draft?.kind === "points") return pointsScreen(game, draft);
  if (draft?.kind === "counts") return countsScreen(game, draft);
  if (draft?.kind === "opening") return openingScreen(game, draft);
  if (draft?.kind === "hands") return handsScreen(game, draft);
  if (stage === "last_hands") return handsScreen(game, lastHandsDraft(game.view));
  if (stage === "play" || stage === "draw_or_take" || stage === "rest_of_turn") return moveScreen(game, draft ?? { kind: "move", cards: [], targets: [] });
  return scoreboardScreen(game);
}

/** @type {(game: OpenGame) => HTMLElement} */
function mendBanner(game) {
  const hasBegun = game.canUndo || !game.isMendWhole;
  const isInAForm = (game.kept.draft?.kind ?? "move") !== "move";
  return html(
    "div",
    "banner advice",
    html("p", "", say(game.kept.mend?.of === "move" ? "mending_move" : "mending_round")),
    hasBegun && !isInAForm && action("done", () => finishMend(game)),
    action("leave_as_it_was", () => leaveMend(game)),
  );
}

/** @type {(game: OpenGame) => AppScreen} */
export function playScreen(game) {
  const { body, dock = [] } = content(game);
  const { about, stage, round } = game.view;
  const name = say(about.game ?? "no_game");
  const isOver = stage === "game_over" && game.kept.draft === null;
  return {
    title: `${isOver ? say("game_over") : say("round", round)} · ${name}`,
    back: "#/",
    body: [game.kept.mend && mendBanner(game), ...body],
    dock: [drawNotice(game), ...dock],
  };
}
