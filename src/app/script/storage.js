// Keeps games and choices in the browser. Each has a key of its own, so that two tabs never write over each other's.

const PREFIX = "wasit/";
const GAME = "game/";

/**
 * What the browser refused to store. It lasts as long as the tab.
 * @type {Map<string, string>}
 */
const unstored = new Map();

/** @type {(name: string) => string | null} */
function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @type {(name: string) => string | null} */
const latest = (name) => unstored.get(name) ?? stored(name);

/** @type {(json: string | null) => any} */
function parsed(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export const recall = (name, otherwise) => parsed(latest(name)) ?? otherwise;

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  unstored.set(name, JSON.stringify(value));
  storeWhatFits();
}

function storeWhatFits() {
  for (const [name, json] of unstored) {
    try {
      localStorage.setItem(PREFIX + name, json);
      unstored.delete(name);
    } catch {
      // It stays in `unstored`. The frame says so for a game.
    }
  }
}

/** @type {(names: string[]) => string[]} */
const gameIds = (names) => names.filter((name) => name.startsWith(GAME)).map((name) => name.slice(GAME.length));

export const unstoredGameIds = () => gameIds([...unstored.keys()]);

/** @type {() => string[]} */
function storedNames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * None if it is not there, is damaged, or was saved by a later app.
 * @type {(id: string) => KeptGame | null}
 */
export function loadGame(id) {
  const game = parsed(latest(GAME + id));
  return game?.version === 1 && typeof game.text === "string" && Array.isArray(game.about?.players) ? game : null;
}

/**
 * The record, or else whatever is stored in its place.
 * @type {(id: string) => string}
 */
export function textOfGame(id) {
  const json = latest(GAME + id);
  const text = parsed(json)?.text;
  return typeof text === "string" ? text : (json ?? "");
}

/**
 * The latest first.
 * @type {() => { id: string, game: KeptGame | null }[]}
 */
export const allGames = () =>
  [...new Set([...gameIds(storedNames()), ...unstoredGameIds()])]
    .map((id) => ({ id, game: loadGame(id) }))
    .sort((a, b) => (b.game?.changed ?? 0) - (a.game?.changed ?? 0));

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * Gives the id under which it was saved. That is a new one if another tab has changed the record meanwhile, so that
 * neither is lost.
 * @type {(id: string, game: KeptGame, textAsLoaded: string) => string}
 */
export function saveGame(id, game, textAsLoaded) {
  const other = loadGame(id);
  const savedAs = other && other.text !== textAsLoaded ? newId() : id;
  game.revision = Math.max(game.revision, other?.revision ?? 0) + 1;
  remember(GAME + savedAs, game);
  return savedAs;
}

/** @type {(text: string, about: About) => string} */
export function addGame(text, about) {
  // Asks the browser not to clear the games when it is short of space.
  void navigator.storage?.persist?.().catch(() => false);
  return saveGame(newId(), { version: 1, text, about, draft: null, mend: null, revision: 0, changed: Date.now() }, text);
}

/** @type {(id: string) => void} */
export function deleteGame(id) {
  unstored.delete(GAME + id);
  if (stored(GAME + id) !== null) localStorage.removeItem(PREFIX + GAME + id);
  storeWhatFits();
}
