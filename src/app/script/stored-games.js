// The games that the phone keeps, each under a key of its own.
//
// Every write names the version that it means to replace. If another is there by then, another tab has saved
// meanwhile, and the write goes to a new id instead. That is a fork, and both versions are kept.

import { erase, parsed, store, stored, storedNames } from "./storage.js";

const GAME = "game/";

/**
 * By id, the writes that the browser has refused so far. They last as long as the tab.
 * @type {Map<string, { json: string, replaces: string | null }>}
 */
const waiting = new Map();

/** @type {(id: string, newId: string) => void} */
let onFork = () => {};

/** @type {(listener: typeof onFork) => void} */
export function whenForked(listener) {
  onFork = listener;
}

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @type {(id: string) => string} */
function fork(id) {
  const newId = randomId();
  onFork(id, newId);
  return newId;
}

/** @type {(id: string) => string | null} */
export const jsonOfGame = (id) => waiting.get(id)?.json ?? stored(GAME + id);

/** @type {(there: string | null, seen: string | null) => boolean} */
const mayReplace = (there, seen) => there === null || there === seen;

/**
 * Returns false if the write has to wait.
 * @type {(id: string, json: string, replaces: string | null) => boolean}
 */
function tryToStore(id, json, replaces) {
  waiting.delete(id);
  if (!mayReplace(stored(GAME + id), replaces)) return tryToStore(fork(id), json, null);
  if (store(GAME + id, json)) return true;
  waiting.set(id, { json, replaces });
  return false;
}

export function retryWaitingWrites() {
  for (const [id, { json, replaces }] of [...waiting]) tryToStore(id, json, replaces);
}

/**
 * `seen` is the version from which `json` was made.
 * @type {(id: string, json: string, seen: string | null) => void}
 */
export function writeGame(id, json, seen) {
  if (!mayReplace(jsonOfGame(id), seen)) return writeGame(fork(id), json, null);
  const earlier = waiting.get(id);
  if (tryToStore(id, json, earlier ? earlier.replaces : seen)) retryWaitingWrites();
}

/**
 * Removes the game for good, unless it has changed since it was seen.
 * @type {(game: StoredGame) => void}
 */
export function eraseGame({ id, json }) {
  if (jsonOfGame(id) !== json) return;
  const replaces = waiting.get(id)?.replaces ?? json;
  waiting.delete(id);
  if (stored(GAME + id) === replaces) erase(GAME + id);
  retryWaitingWrites();
}

export const unstoredGameIds = () => [...waiting.keys()];

/** @type {(id: string) => StoredGame | null} */
export function loadGame(id) {
  const json = jsonOfGame(id);
  if (json === null) return null;
  const game = parsed(json);
  const isReadable = game?.version === 1 && typeof game.text === "string" && Array.isArray(game.about?.players);
  return { id, json, game: isReadable ? game : null };
}

/**
 * The record, or else whatever is stored in its place.
 * @type {(id: string) => string}
 */
export function textOfGame(id) {
  const json = jsonOfGame(id);
  const text = parsed(json)?.text;
  return typeof text === "string" ? text : (json ?? "");
}

/**
 * The latest first. The ids settle a tie, so that a restored list has the same order.
 * @type {() => StoredGame[]}
 */
function allGames() {
  const storedIds = storedNames().filter((name) => name.startsWith(GAME)).map((name) => name.slice(GAME.length));
  const ids = [...new Set([...storedIds, ...waiting.keys()])].sort();
  return ids.flatMap((id) => loadGame(id) ?? []).sort((a, b) => (b.game?.changed ?? 0) - (a.game?.changed ?? 0));
}

export const listedGames = () => allGames().filter(({ game }) => !game?.is_in_bin);

export const gamesInBin = () => allGames().filter(({ game }) => game?.is_in_bin);

/** @type {(stored: StoredGame, isInBin: boolean) => void} */
export const setInBin = ({ id, json, game }, isInBin) => writeGame(id, JSON.stringify({ ...game, is_in_bin: isInBin || undefined }), json);

/** By the phone's own clock and zone. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/**
 * A game of today may be in play, and gives no win until it is ended. One that comes in from another day is over.
 * @type {(text: string, about: About) => KeptGame}
 */
export const newKeptGame = (text, about) => ({ version: 1, text, about, draft: null, mend: null, changed: Date.now(), needs_end: about.date === today() });

/**
 * Returns the game's id, which is `wantedId` if that is free.
 * @type {(json: string, wantedId?: string) => string}
 */
export function addGame(json, wantedId) {
  const id = wantedId && jsonOfGame(wantedId) === null ? wantedId : randomId();
  writeGame(id, json, null);
  return id;
}
