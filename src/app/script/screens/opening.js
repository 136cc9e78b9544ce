// The start of a round that is written move by move: who leads, and the cards that lie open.

import { drawCard } from "../../../page/script/cards.js";
import { html } from "../../../page/script/dom.js";
import { drawPack, toggled } from "../pack.js";
import { say } from "../phrases.js";
import { action, group, row, seatName, toggle } from "../widgets.js";
import { enter } from "./entering.js";

/** @type {(game: import("../game.js").OpenGame, draft: OpeningDraft) => Omit<AppScreen, "title" | "back">} */
export function openingScreen(game, draft) {
  const { cards, leader } = draft;
  const wanted = game.view.opening_cards;
  const leaders = game.view.seated.map((_, seat) => toggle(`leader ${seat}`, "choice", seat === leader, () => game.setDraft({ ...draft, leader: seat }), seatName(game, seat)));
  /** @type {(card: Card) => void} */
  const onTap = (card) => game.setDraft({ ...draft, cards: toggled(cards, card).slice(-wanted) });
  const isMended = game.kept.mend?.of === "opening";
  const begin = () => enter(game, { round: { cards, leader } });
  return {
    body: [
      html("p", "hint", say("who_leads")),
      group(say("who_leads"), ...leaders),
      wanted > 0 && html("p", "hint", game.view.about.game === "casino" ? say("tap_table", wanted) : say("tap_joker")),
      wanted > 0 && html("div", "felt", html("div", "cards", ...cards.map((card) => drawCard(card)))),
    ],
    dock: [
      wanted > 0 && drawPack({ chosen: cards, isUsed: () => false }, onTap),
      row(!isMended && action("cancel", () => game.setDraft(null)), action(isMended ? "save" : "start", cards.length === wanted ? begin : null, "main")),
    ],
  };
}
