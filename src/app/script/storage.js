// The browser's storage, which may be full or refused, and the choices that the app remembers in it.

const PREFIX = "wasit/";

/** @type {(name: string) => string | null} */
export function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * Returns false if the browser refuses.
 * @type {(name: string, json: string) => boolean}
 */
export function store(name, json) {
  try {
    localStorage.setItem(PREFIX + name, json);
    return true;
  } catch {
    return false;
  }
}

/** @type {(name: string) => void} */
export const erase = (name) => localStorage.removeItem(PREFIX + name);

/** @type {() => string[]} */
export function storedNames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Returns null unless it is JSON.
 * @type {(json: string | null) => any}
 */
export function parsed(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

/**
 * Choices that the browser has refused. They last as long as the tab, and are not tried again later, when another tab
 * may have stored a newer one.
 * @type {Map<string, string>}
 */
const refusedChoices = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export const recall = (name, otherwise) => parsed(refusedChoices.get(name) ?? stored(name)) ?? otherwise;

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  const json = JSON.stringify(value);
  if (store(name, json)) refusedChoices.delete(name);
  else refusedChoices.set(name, json);
}
