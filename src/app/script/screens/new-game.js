// Who plays, and by which rules. Both are remembered for the next game.

import { html } from "../../../page/script/dom.js";
import { language, read } from "../../../page/script/words.js";
import { goInstead } from "../frame.js";
import { say } from "../phrases.js";
import { ask, attempt, NoAnswer, readRecords } from "../referee.js";
import { recall, remember } from "../storage.js";
import { askToPersist } from "../safety.js";
import { addGame, newKeptGame, today } from "../stored-games.js";
import { action, field, gameChoice, labelled, row, tell } from "../widgets.js";
import { drawRulesForm, rulesText, standardRules, wrongSetting } from "./rules-form.js";

/** @typedef {{ game: GameName, players: string[], rules: Record<GameName, RulesForm> }} NewGameForm */

/** @type {() => NewGameForm} */
export const lastNewGame = () => recall("new", { game: /** @type {GameName} */ ("banting"), players: [], rules: { banting: standardRules(), casino: standardRules() } });

/**
 * Carries a change in the game in play over to the next new game.
 * @type {(change: (form: NewGameForm) => void) => void}
 */
export function changeNextGame(change) {
  const form = lastNewGame();
  change(form);
  remember("new", form);
}

/** @type {(form: NewGameForm, seats: number) => void} */
function start({ game, players, rules }, seats) {
  const wrong = wrongSetting(game, rules[game]);
  if (wrong) return tell("cannot_start", say("wrong_setting", read(wrong.label), rules[game].settings[wrong.name]));
  const named = players.slice(0, seats).filter((name) => name?.trim());
  const text = attempt(() => ask("start", { game, players: named, rules: rulesText(rules[game]), date: today(), language: language() }));
  if (text instanceof NoAnswer) return tell("cannot_start", text.message);
  const [{ about }] = readRecords(text).games;
  askToPersist();
  goInstead(`#/game/${addGame(JSON.stringify(newKeptGame(text, about)))}`);
}

/** @type {() => AppScreen} */
export function newGameScreen() {
  const form = lastNewGame();
  const save = () => remember("new", form);
  const { game } = form;
  // A number that is half typed makes no rules yet.
  const rulebook = attempt(() => ask("rulebook", { game, rules: rulesText(form.rules[game]) }));
  const [fewest, most] = (rulebook instanceof NoAnswer ? ask("rulebook", { game, rules: form.rules[game].preset }) : rulebook).seats;
  const names = Array.from({ length: most }, (_, seat) => {
    /** @type {(name: string) => void} */
    function rename(name) {
      form.players[seat] = name;
      save();
    }
    const input = field("input", `player ${seat}`, form.players[seat] ?? "", rename, { autocapitalize: "words", maxlength: "60" });
    return labelled(say(seat < fewest ? "player" : "optional_player", seat + 1), input);
  });
  return {
    title: say("new_game"),
    back: "#/",
    body: [
      gameChoice(game, (chosen) => remember("new", { ...form, game: chosen })),
      html("p", "hint", say("in_order_of_play")),
      html("div", "pairs", ...names),
      ...drawRulesForm(game, form.rules[game], save),
    ],
    dock: [row(action("start", () => start(form, most), "main"))],
  };
}
