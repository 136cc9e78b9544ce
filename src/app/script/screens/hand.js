// The questions of `wasit hand`, by taps.

import { withCards } from "../../../page/script/cards.js";
import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { language, word } from "../../../page/script/words.js";
import { byRank, drawPack, toggled } from "../pack.js";
import { say } from "../phrases.js";
import { ask, attempt, NoAnswer } from "../referee.js";
import { recall, remember } from "../storage.js";
import { action, gameChoice, group, row, tell, toggle } from "../widgets.js";
import { lastNewGame } from "./new-game.js";
import { rulesText } from "./rules-form.js";

/** @typedef {"hand" | "open" | "joker"} Zone */
/** @typedef {{ game: GameName, rules: string, zone: Zone, cards: Record<Zone, Card[]>, lacks_piles?: boolean }} HandForm */

/**
 * Under the rules that were last chosen for that game.
 * @type {(game: GameName) => HandForm}
 */
const emptyForm = (game) => ({ game, rules: rulesText(lastNewGame().rules[game]), zone: "hand", cards: { hand: [], open: [], joker: [] } });

/**
 * Starts a question from the rules and the open cards of a game in play.
 * @type {(view: View) => void}
 */
export function askAbout({ about, scene }) {
  const open = scene?.table ?? scene?.row ?? [];
  const joker = scene?.joker && !scene.joker.endsWith("?") ? [scene.joker] : [];
  remember("hand", { game: about.game, rules: ask("rules", {}), zone: "hand", cards: { hand: [], open, joker }, lacks_piles: Boolean(scene?.piles) });
}

/** @type {(form: HandForm) => void} */
function showAnswer({ game, rules, cards, lacks_piles }) {
  const lines = attempt(() => ask("hand", { game, rules, cards: cards.hand, open: cards.open, joker: cards.joker[0] ?? null, language: language() }));
  if (lines instanceof NoAnswer) return tell("no_answer", lines.message);
  openDialog(say("answer"), [lacks_piles && html("p", "held asking", say("lacks_piles")), html("pre", "", ...withCards(lines.join("\n")))]);
}

/** @type {(back: string) => AppScreen} */
export function handScreen(back) {
  const form = recall("hand", emptyForm(lastNewGame().game));
  const { game, rules, zone, cards } = form;
  const rulebook = attempt(() => ask("rulebook", { game, rules }));
  /** @type {Zone[]} */
  const zones = !(rulebook instanceof NoAnswer) && rulebook.has_jokers ? ["hand", "open", "joker"] : ["hand", "open"];
  const labels = { hand: word("hand"), open: word(game === "casino" ? "table" : "row"), joker: word("joker") };
  const tabs = zones.map((it) => toggle(it, "choice", it === zone, () => remember("hand", { ...form, zone: it }), labels[it], cards[it].length > 0 && ` (${cards[it].length})`));
  const prompts = /** @type {const} */ ({ hand: "tap_own_hand", open: game === "casino" ? "tap_loose_cards" : "tap_row", joker: "tap_joker" });
  const shown = zone === "hand" ? byRank(cards.hand) : cards[zone];
  /** @type {(card: Card) => void} */
  const onTap = (card) => remember("hand", { ...form, cards: { ...cards, [zone]: toggled(cards[zone], card).slice(zone === "joker" ? -1 : 0) } });
  // Under some rules the joker's card stays in play, so the referee decides whether it is used twice.
  const isUsed = (/** @type {Card} */ card) => zone !== "joker" && [...cards.hand, ...cards.open].includes(card);
  return {
    title: say("ask_hand"),
    back,
    body: [
      gameChoice(game, (chosen) => chosen === game || remember("hand", emptyForm(chosen))),
      group(say("which_cards"), ...tabs),
      html("p", "held", ...withCards(shown.join(" ") || say(prompts[zone]))),
      form.lacks_piles && html("p", "hint", say("lacks_piles")),
      rules !== "" && html("p", "place", `${say("rules")}: ${rules}`),
    ],
    dock: [
      drawPack({ chosen: cards[zone], isUsed }, onTap),
      row(action("clear", () => remember("hand", { ...emptyForm(game), rules })), action("ask", cards.hand.length > 0 ? () => showAnswer(form) : null, "main")),
    ],
  };
}
