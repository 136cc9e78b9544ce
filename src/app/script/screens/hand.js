// The questions of `wasit hand`, by taps.

import { withCards } from "../../../page/script/cards.js";
import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { language, word } from "../../../page/script/words.js";
import { byRank, drawPack, toggled } from "../pack.js";
import { say } from "../phrases.js";
import { ask, attempt, NoAnswer } from "../referee.js";
import { recall, remember } from "../storage.js";
import { action, gameChoice, group, row, seatName, tell, toggle } from "../widgets.js";
import { drawGroups, groupInWords, tapGroupCard } from "./hand-groups.js";
import { lastNewGame } from "./new-game.js";
import { drawRulesForm, rulesText, standardRules } from "./rules-form.js";

/** @typedef {import("../../../page/script/dom.js").Child} Child */

/** @type {(question: HandQuestion) => HandForm} */
const formFor = (question) => ({ question, zone: "hand", chosen_group: 0 });

/** @type {(question: HandQuestion) => HTMLElement} */
const drawRules = ({ rules }) => html("p", "place", `${say("rules")}: ${rules || "standard"}`);

/**
 * What the answer rests on besides the hand and the open cards.
 * @type {(question: HandQuestion) => HTMLElement[]}
 */
function drawPosition({ game, groups, seen }) {
  const lines = groups.filter((it) => it.cards.length > 0).map((it) => groupInWords(game, it));
  if (seen.length > 0) lines.push(`${say("seen_cards")}: ${seen.join(" ")}`);
  return lines.map((line) => html("p", "known", ...withCards(line)));
}

/** Of each card's plays, this many show at once. */
const BEST_PLAYS = 2;

/** @type {(group: HandAnswer["by_card"][number]) => HTMLElement} */
function drawPlays({ plays, count }) {
  /** @type {(some: string[]) => HTMLElement[]} */
  const listed = (some) => some.map((play) => html("p", "", ...withCards(play)));
  const unlisted = count > plays.length && html("p", "hint", say("more_lines", count - plays.length));
  const others = count > BEST_PLAYS && html("details", "", html("summary", "", say("more_plays", count - BEST_PLAYS)), ...listed(plays.slice(BEST_PLAYS)), unlisted);
  return html("div", "panel plays", ...listed(plays.slice(0, BEST_PLAYS)), others);
}

/** @type {(question: HandQuestion) => void} */
function showAnswer(question) {
  const given = attempt(() => ask("hand", { question, language: language() }));
  if (given instanceof NoAnswer) return tell("no_answer", given.message);
  const lines = given.lines.length > 0 && html("pre", "", ...withCards(given.lines.join("\n")));
  openDialog(say("answer"), [given.advice && html("p", "news", ...withCards(given.advice)), ...given.by_card.map(drawPlays), lines, ...drawPosition(question), drawRules(question)]);
}

/** @type {(form: HandForm, card: Card) => void} */
function tapCard(form, card) {
  const { question, zone } = form;
  if (zone === "groups") tapGroupCard(form, card);
  else if (zone === "joker") question.joker = question.joker === card ? null : card;
  else question[zone] = toggled(question[zone], card);
}

/**
 * The part of the screen that does not depend on where the question comes from. It changes `form`, and then calls `save`.
 * @type {(form: HandForm, save: () => void, clear: () => void) => { body: Child[], dock: Child[] }}
 */
function drawForm(form, save, clear) {
  const { question } = form;
  const { game, rules } = question;
  const rulebook = attempt(() => ask("rulebook", { game, rules }));
  const hasJokers = !(rulebook instanceof NoAnswer) && rulebook.has_jokers;
  const joker = hasJokers ? question.joker : null;
  const isCasino = game === "casino";
  const grouped = question.groups.flatMap((it) => it.cards);
  /** @type {Record<HandForm["zone"], { label: string, cards: Card[], prompt?: import("../phrases.js").Phrase }>} */
  const zones = {
    hand: { label: word("hand"), cards: byRank(question.hand), prompt: "tap_own_hand" },
    open: { label: word(isCasino ? "table" : "row"), cards: question.open, prompt: isCasino ? "tap_loose_cards" : "tap_row" },
    groups: { label: isCasino ? say("piles") : word("melds"), cards: grouped },
    joker: { label: word("joker"), cards: joker ? [joker] : [], prompt: "tap_joker" },
  };
  if (form.zone === "joker" && !hasJokers) form.zone = "hand";
  const names = /** @type {HandForm["zone"][]} */ (Object.keys(zones)).filter((zone) => hasJokers || zone !== "joker");
  const tabs = names.map((zone) => {
    const { label, cards } = zones[zone];
    function choose() {
      form.zone = zone;
      save();
    }
    return toggle(zone, "choice", zone === form.zone, choose, label, cards.length > 0 && ` (${cards.length})`);
  });
  const { cards, prompt } = zones[form.zone];
  const chosen = form.zone === "groups" ? (question.groups[form.chosen_group]?.cards ?? []) : cards;
  // Under some rules the joker's card stays in play, so the referee decides whether it is used twice.
  const used = form.zone === "joker" ? [] : [...question.hand, ...question.open, ...grouped, ...question.seen];
  const pack = drawPack({ chosen, isUsed: (card) => used.includes(card) }, (card) => {
    tapCard(form, card);
    save();
  });
  const content = prompt ? [html("p", "held", ...withCards(cards.join(" ") || say(prompt))), ...drawPosition(question)] : drawGroups(form, save);
  return {
    body: [group(say("which_cards"), ...tabs), html("div", "stack", ...content)],
    dock: [pack, row(action("clear", clear), action("ask", question.hand.length > 0 ? () => showAnswer({ ...question, joker }) : null, "main"))],
  };
}

/**
 * A question from the first screen. Its rules are its own, and are chosen here.
 * @type {() => AppScreen}
 */
export function handScreen() {
  /** @type {(game: GameName, rules: RulesForm) => HandForm & { rules: RulesForm }} */
  const emptyForm = (game, rules) => ({ ...formFor({ game, rules: "", hand: [], open: [], joker: null, groups: [], seen: [], missed_call: false }), rules });
  const form = recall("question", emptyForm(lastNewGame().game, standardRules()));
  const { game } = form.question;
  function save() {
    // Typing a setting draws nothing anew, so the question has to follow it here.
    form.question.rules = rulesText(form.rules);
    remember("question", form);
  }
  form.question.rules = rulesText(form.rules);
  const { body, dock } = drawForm(form, save, () => remember("question", emptyForm(game, form.rules)));
  const games = gameChoice(game, (chosen) => chosen === game || remember("question", emptyForm(chosen, standardRules())));
  return { title: say("ask_hand"), back: "#/", body: [games, ...body, ...drawRulesForm(game, form.rules, save)], dock };
}

/**
 * A question that starts from a game's rules and its table, as one player has them.
 * @type {(game: import("../game.js").OpenGame) => AppScreen}
 */
export function gameHandScreen(game) {
  const moment = `${game.id} ${game.kept.changed}`;
  /** @type {(seat: number) => HandForm & { moment: string, seat: number }} */
  const formOf = (seat) => ({ ...formFor(ask("question_for", { seat })), moment, seat });
  const last = recall("game-question", /** @type {ReturnType<typeof formOf> | null} */ (null));
  // Once the game has moved on, the last question is about a table that is gone.
  const form = last?.moment === moment ? last : formOf(game.view.to_move ?? 0);
  /** @type {(seat: number) => () => void} */
  const startFor = (seat) => () => remember("game-question", formOf(seat));
  const { body, dock } = drawForm(form, () => remember("game-question", form), startFor(form.seat));
  const seats = game.view.seated.map((_, seat) => toggle(`seat ${seat}`, "choice", seat === form.seat, seat === form.seat ? () => {} : startFor(seat), seatName(game, seat)));
  return {
    title: say("ask_hand"),
    back: game.address,
    body: [game.view.scene && group(say("whose_hand"), ...seats), ...body, drawRules(form.question)],
    dock,
  };
}
