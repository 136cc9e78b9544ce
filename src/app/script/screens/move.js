// One move: a Casino play, or a part of a Banting turn. The referee says what the tapped cards could be.

import { cardFace, drawCard, withCards } from "../../../page/script/cards.js";
import { html } from "../../../page/script/dom.js";
import { drawPile, drawSeats } from "../../../page/script/felt.js";
import { word } from "../../../page/script/words.js";
import { drawPack, toggled } from "../pack.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { action, control, folded, row, seatName, toggle } from "../widgets.js";
import { countsDraft } from "./counts.js";
import { enter, undoButtons } from "./entering.js";
import { drawRemarks, gameLinks } from "./game-links.js";
import { pointsDraft } from "./points.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** With more than this on the table, the cards are drawn smaller. */
const ROOMY_TABLE = 6;

/**
 * The table or the row, whose cards can be tapped while they can be taken.
 * @type {(game: OpenGame, scene: Scene, draft: MoveDraft) => HTMLElement}
 */
function drawTargets(game, { table, piles = [], row: discards = [], jokers, worths }, draft) {
  const { stage, guessed, has_unnamed_card } = game.view;
  /** @type {(card: Card) => HTMLElement} */
  const draw = (card) => drawCard(card, { isJoker: jokers?.includes(card), worth: worths?.[card], isGuessed: guessed.includes(card) });
  /** @type {(cards: Card[], drawn: HTMLElement) => HTMLElement} */
  function target(cards, drawn) {
    if (stage === "rest_of_turn") return drawn;
    const all = toggled(draft.targets, ...cards);
    // A take from the row names only its deepest card.
    const targets = stage === "play" ? all : all.filter((card) => card === cards[0]);
    return toggle(`target ${cards[0]}`, "target", draft.targets.includes(cards[0]), () => game.setDraft({ ...draft, targets }), drawn);
  }
  const open = [...(table ?? discards), ...piles.flatMap((pile) => pile.cards)];
  const loose = [...(table ?? discards), ...draft.targets.filter((card) => !open.includes(card))];
  const nameOne = () => game.setDraft({ ...draft, is_naming: !draft.is_naming });
  // The piles come first, since on a full table the last row may be out of sight.
  const targets = [
    ...piles.map((pile) => target(pile.cards, drawPile(game, pile, draw))),
    has_unnamed_card && toggle("unnamed", "target unnamed", draft.is_naming === true, nameOne, say("another_card")),
    ...loose.map((card) => target([card], draw(card))),
  ];
  const label = word(table ? "table" : "row");
  const classes = open.length > ROOMY_TABLE ? "felt crowded" : "felt";
  return html("div", { class: classes, role: "group", "aria-label": label }, html("div", "cards", ...targets, !targets.some(Boolean) && `${label}: ${word("empty")}`));
}

/**
 * What the turns have shown of the mover's cards.
 * @type {(seat: Seat) => HTMLElement | false}
 */
function drawKnown({ hand = [], melds = [] }) {
  const known = hand.filter((card) => card !== "?");
  const parts = [
    melds.length > 0 && `${word("melds")}: ${melds.map((meld) => meld.map(([card]) => card).join(" ")).join(", ")}`,
    known.length > 0 && `${word("hand")}: ${known.join(" ")}`,
  ].filter(Boolean);
  return parts.length > 0 && html("p", "known", ...withCards(parts.join(" · ")));
}

/** @type {(game: OpenGame, draft: MoveDraft) => HTMLElement[]} */
function drawOffers(game, { cards, targets }) {
  return ask("offers", { cards, targets }).map(({ entry, is_legal }, at) => {
    const { action: verb, value, cards: named } = entry.move;
    const laid = verb === "melds" ? named.filter((card) => !cards.includes(card)) : [];
    const label = laid.length > 0 ? say("adds_to", laid.map(cardFace).join(" ")) : [say(verb), value].filter(Boolean).join(" ");
    return control(`offer ${at}`, is_legal ? "action main offer" : "action offer", () => enter(game, entry), label);
  });
}

/** @type {(game: OpenGame, draft: MoveDraft) => Omit<AppScreen, "title" | "back">} */
export function moveScreen(game, draft) {
  const { scene, to_move: seat, stage, could_have, last_line, table_is } = game.view;
  if (!scene || seat === null) return { body: [] };
  /** @type {(card: Card) => void} */
  function onTap(card) {
    if (draft.is_naming) game.setDraft({ ...draft, targets: toggled(draft.targets, card), is_naming: false });
    else game.setDraft({ ...draft, cards: toggled(draft.cards, card).slice(stage === "play" ? -1 : 0) });
  }
  const name = seatName(game, seat);
  const mover = game.kept.mend ? name : html("a", { href: `${game.address}/player/${game.view.seated[seat]}` }, name);
  const prompt = say(draft.is_naming ? "prompt_naming" : `prompt_${/** @type {"play" | "draw_or_take" | "rest_of_turn"} */ (stage)}`);
  const look = { chosen: draft.cards, jokers: scene.jokers, allowsUsed: true, isUsed: (/** @type {Card} */ card) => !could_have?.[seat].includes(card) };
  const offers = drawOffers(game, draft);
  const isChoosing = draft.cards.length > 0;
  return {
    body: [
      html("p", "mover", mover, " ", html("span", "", prompt)),
      drawTargets(game, scene, draft),
      table_is && html("p", "known uncertain", say(`table_${table_is}`)),
      drawKnown(scene.seats[seat]),
      last_line && html("p", "place last-line", say("last_line"), " ", ...withCards(last_line, game.players)),
      ...drawRemarks(game),
      folded("more", say("more"), () => [
        game.view.to_count && row(control("count_piles", "action", () => game.setDraft(countsDraft(game.view)), say("rest_by_count"))),
        row(control("type_points", "action", () => game.setDraft(pointsDraft([])), say("rest_by_points"))),
        ...gameLinks(game, false),
        !table_is && html("div", "felt", drawSeats(game, scene, scene)),
      ]),
    ],
    dock: [drawPack({ ...look, isPutAway: stage === "draw_or_take" }, onTap), row(...(isChoosing ? [] : [...undoButtons(game), stage === "play" && action("missed_play", () => enter(game, { missed: {} }))]), ...offers)],
  };
}
