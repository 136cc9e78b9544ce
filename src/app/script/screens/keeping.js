// Stores the games that have come in. Where the phone has another state of one, the player decides.

import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { goInstead } from "../frame.js";
import { OpenGame } from "../game.js";
import { matchesAmong } from "../incoming.js";
import { say } from "../phrases.js";
import { askToPersist } from "../safety.js";
import { addGame, listedGames } from "../stored-games.js";
import { answer } from "../widgets.js";
import { drawAbout } from "./home.js";

/** @typedef {import("../incoming.js").IncomingGame} IncomingGame */
/** @typedef {import("../incoming.js").Match} Match */

const MOST_PAIRS_SHOWN = 5;

/**
 * Returns the id that the game has on this phone.
 * @type {(incoming: IncomingGame, match: Match | undefined) => string}
 */
function keepOne({ text, json, id }, match) {
  if (match && match.is !== "later") return match.here.id;
  // It is a change like any other, which Undo takes back.
  const game = match && OpenGame.open(match.here.id);
  if (game instanceof OpenGame && text !== null && game.rewrite(text) === null) {
    // Any taps were for a round that the later state may have.
    game.setDraft(null);
    return game.id;
  }
  return addGame(json ?? "", id);
}

/** @type {(match: Match) => HTMLElement[]} */
function drawPair({ here, incoming }) {
  /** @type {(phrase: "on_this_phone" | "coming_in", about: About | null | undefined) => HTMLElement} */
  const side = (phrase, about) => html("div", "panel listed", html("span", "place", say(phrase)), ...drawAbout(about));
  return [side("on_this_phone", here.game?.about), side("coming_in", incoming.about)];
}

/**
 * Calls `beforeKeeping` unless the player cancels.
 * @type {(games: IncomingGame[], beforeKeeping?: () => void) => void}
 */
export function keepGames(games, beforeKeeping) {
  const readable = games.filter((game) => game.json !== null);
  if (readable.length === 0) return;
  const matches = matchesAmong(readable, listedGames());
  /** @type {(accepted: Match[]) => void} */
  function keep(accepted) {
    beforeKeeping?.();
    askToPersist();
    const ids = readable.map((game) => keepOne(game, accepted.find((match) => match.incoming === game)));
    goInstead(ids.length === 1 ? `#/game/${ids[0]}` : "#/");
  }
  const differing = matches.filter((match) => match.is !== "copy");
  if (differing.length === 0) return keep(matches);
  const hasLater = differing.some((match) => match.is === "later");
  const more = differing.length - MOST_PAIRS_SHOWN;
  openDialog(
    say(hasLater ? "later_state" : "earlier_state"),
    [
      ...differing.slice(0, MOST_PAIRS_SHOWN).flatMap(drawPair),
      more > 0 && html("p", "hint", say("more_games", more)),
      hasLater && html("p", "hint", say("replace_hint")),
    ],
    [
      answer("cancel", () => {}),
      answer("keep_both", () => keep(matches.filter((match) => match.is === "copy"))),
      answer(hasLater ? "replace" : "keep_later", () => keep(matches), "main"),
    ],
  );
}
