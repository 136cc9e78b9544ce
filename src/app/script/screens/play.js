// The screen of a game: the form that is being filled in, or else what its stage calls for.

import { read } from "../../../page/script/words.js";
import { say } from "../phrases.js";
import { countsScreen } from "./counts.js";
import { handsScreen, lastHandsDraft } from "./hands.js";
import { mendBanner } from "./mending.js";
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

/** @type {(game: OpenGame) => AppScreen} */
export function playScreen(game) {
  const { body, dock = [] } = content(game);
  const { about, stage, round, progress } = game.view;
  const name = say(about.game ?? "no_game");
  const isScoreboard = game.kept.draft === null && ["new_round", "lost_track", "game_over"].includes(stage);
  const isOver = stage === "game_over" && game.kept.draft === null;
  return {
    title: isOver ? say("game_over") : say("round", round),
    subtitle: progress ? read(progress) : name,
    rounds: !game.isBusy && !isScoreboard && `${game.address}/rounds`,
    back: "#/",
    body: [mendBanner(game), ...body],
    dock: [drawNotice(game), ...dock],
  };
}
