// One player of a game: their name, and whether they or someone else plays the next rounds.

import { html } from "../../../page/script/dom.js";
import { language } from "../../../page/script/words.js";
import { goInstead } from "../frame.js";
import { say } from "../phrases.js";
import { ask, attempt, NoAnswer } from "../referee.js";
import { action, field, group, labelled, row, tell, toggle } from "../widgets.js";
import { changeNextGame } from "./new-game.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** What has been typed on the screen at this address. */
let typed = { address: "", name: "", comes: "" };

/** @type {(key: "name" | "comes", label: string) => HTMLElement} */
const nameField = (key, label) => labelled(label, field("input", key, typed[key], (text) => (typed[key] = text), { autocapitalize: "words", maxlength: "60" }));

/** @type {(game: OpenGame, change: PlayerChange) => void} */
function apply(game, change) {
  const text = attempt(() => ask("with_players", { change, language: language() }));
  if (text instanceof NoAnswer) return tell("cannot_mend", text.message);
  const before = game.players;
  game.rewrite(text);
  changeNextGame((form) => {
    form.players = "rename" in change ? form.players.map((name) => game.players[before.indexOf(name?.trim())] ?? name) : game.seatedNames;
  });
  typed.address = "";
  goInstead(game.address);
}

/** @type {(game: OpenGame, leaves: number | null, comes: string | null, takesTotal?: boolean) => void} */
const reseat = (game, leaves, comes, takesTotal = false) => apply(game, { reseat: { leaves, comes, takes_total: takesTotal } });

/**
 * A field for the name of whoever comes, and a button for each of those who are away.
 * @type {(game: OpenGame, label: string) => (HTMLElement | false)[]}
 */
function whoComes(game, label) {
  const away = game.players.filter((_, player) => !game.view.seated.includes(player));
  const choices = away.map((name) => toggle(`comes ${name}`, "choice", typed.comes === name, () => (typed.comes = name), html("bdi", "", name)));
  return [nameField("comes", label), away.length > 0 && group(label, ...choices)];
}

/** @type {(game: OpenGame, player: number) => HTMLElement} */
function drawLeaving(game, player) {
  const { seated, seats } = game.view;
  const name = game.players[player];
  return html(
    "div",
    "panel stack",
    ...whoComes(game, say("who_takes_seat", name)),
    row(action("takes_total", () => reseat(game, player, typed.comes, true)), action("keeps_own_total", () => reseat(game, player, typed.comes))),
    seated.length > seats[0] && row(action("sits_out", () => reseat(game, player, null))),
  );
}

/** @type {(game: OpenGame, player: number) => HTMLElement} */
function drawReturning(game, player) {
  const { seated, seats } = game.view;
  const name = game.players[player];
  const instead = seated.map((other) => toggle(`instead of ${other}`, "choice", false, () => reseat(game, other, name), html("bdi", "", game.players[other])));
  return html(
    "div",
    "panel stack",
    html("b", "", say("sits_instead_of", name)),
    group(say("sits_instead_of", name), ...instead),
    seated.length < seats[1] && row(action("sits_down_too", () => reseat(game, null, name))),
  );
}

/**
 * A number that is no player's is for adding one.
 * @type {(game: OpenGame, player: number) => AppScreen}
 */
export function playerScreen(game, player) {
  const name = game.players[player];
  if (typed.address !== location.hash) typed = { address: location.hash, name, comes: "" };
  const mayReseat = game.view.stage === "new_round";
  if (name === undefined) {
    const add = action("sits_down_too", mayReseat ? () => reseat(game, null, typed.comes) : null, "main");
    return { title: say("add_player"), back: game.address, body: whoComes(game, say("name")), dock: [row(add)] };
  }
  const drawSeat = game.view.seated.includes(player) ? drawLeaving : drawReturning;
  return {
    title: name,
    back: game.address,
    body: [
      html("div", "panel stack", nameField("name", say("name")), row(action("rename", () => apply(game, { rename: { player, name: typed.name } })))),
      mayReseat ? drawSeat(game, player) : game.view.stage !== "game_over" && html("p", "hint", say("seats_between_rounds")),
    ],
  };
}
