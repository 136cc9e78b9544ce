// The games that a text brings, and what they are to those that the phone has.

import { sectionsOf } from "./backup.js";
import { ask } from "./referee.js";
import { newKeptGame } from "./stored-games.js";

/** @typedef {{ text: string, game: GameName, scores: Scores | null }} Pasted */

/**
 * @typedef {object} IncomingGame
 * @property {About | null} about None for a game of a backup that this app cannot open.
 * @property {string | null} text Its clean record, if it has one.
 * @property {string | null} json What to store. None if its text has to be mended first.
 * @property {string} [id] Its id on the phone that made the backup.
 */

/** @typedef {{ games: IncomingGame[], marked: { text: string, reading: Reading }[] }} Incoming */

/** @type {(pasted: Pasted) => Incoming} */
export function incomingFrom(pasted) {
  /** @type {Incoming} */
  const incoming = { games: [], marked: [] };
  for (const { label, text } of sectionsOf(pasted.text)) {
    if (typeof label?.json === "string") incoming.games.push({ about: null, text: null, json: label.json, id: label.id });
    if (text.trim() === "") continue;
    const reading = ask("read", { ...pasted, text });
    // The errors in a backup were kept on purpose, and are no news.
    if (!label || reading.games.some((game) => game.text === null)) incoming.marked.push({ text, reading });
    const now = Date.now();
    for (const [at, { about, text: record }] of reading.games.entries()) {
      const own = at === 0 ? label : null;
      // The list goes by `changed`, so each game of a file is a moment later than the one above it.
      const changed = now - (reading.games.length - 1 - at);
      const beside = own?.beside && { needs_end: undefined, ...own.beside };
      const json = record === null ? null : JSON.stringify({ ...newKeptGame(record, about), changed, ...beside });
      incoming.games.push({ about, text: record, json, id: own?.id });
    }
  }
  return incoming;
}

/**
 * @typedef {object} Match
 * @property {IncomingGame} incoming
 * @property {StoredGame} here
 * @property {"copy" | "earlier" | "later"} is What the incoming game is to the one here.
 */

/**
 * Pairs incoming games with the same games here. Each game here is in one pair at most, so that two incoming games never
 * take one place.
 * @type {(games: IncomingGame[], listed: StoredGame[]) => Match[]}
 */
export function matchesAmong(games, listed) {
  /** @type {Match[]} */
  const matches = [];
  const unpaired = new Set(listed);
  /** @type {IncomingGame[]} */
  const others = [];
  for (const incoming of games) {
    const here = listed.find((it) => unpaired.has(it) && (it.json === incoming.json || it.game?.text === incoming.text));
    if (here) {
      unpaired.delete(here);
      matches.push({ incoming, here, is: "copy" });
    } else if (incoming.text !== null) {
      others.push(incoming);
    }
  }
  if (others.length === 0) return matches;
  const candidates = [...unpaired];
  const texts = { incoming: others.map((it) => it.text ?? ""), kept: candidates.map((it) => it.game?.text ?? "") };
  for (const { incoming, kept, is_earlier } of ask("same_games", texts)) {
    matches.push({ incoming: others[incoming], here: candidates[kept], is: is_earlier ? "earlier" : "later" });
  }
  return matches;
}
