// The place in the page, as its address holds it: `#game=3&step=12&lang=id`, both counted from 1. An address without a
// game is that of the standings.

/** @typedef {{ game: number | null, step: number, lang: string | null }} Place Its numbers count from 0. */

/** In milliseconds. Safari allows 100 changes of the address in 30 seconds, and a held key steps faster. */
const ADDRESS_PAUSE = 350;

/** @type {() => Place} */
export function placeInAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string) => number} */
  const index = (name) => Math.max(0, (parseInt(parts.get(name) ?? "", 10) || 1) - 1);
  const lang = parts.get("lang");
  const namesAGame = parts.has("game") || parts.has("step");
  return { game: namesAGame ? index("game") : null, step: index("step"), lang: lang === "en" || lang === "id" ? lang : null };
}

/** @type {(place: Place) => string} */
const addressOf = ({ game, step, lang }) => (game === null ? `#lang=${lang}` : `#game=${game + 1}&step=${step + 1}&lang=${lang}`);

/** @type {Place | null} */
let unwritten = null;
let isPausing = false;
/** The address as this page last left it. Any other is the reader's, and is about to be followed. */
let ownHash = location.hash;
/** An open dialog has an entry of its own in the history, with the same address. */
let hasDialogEntry = false;

/**
 * Returns false if the address stays as it is.
 * @type {(how: "pushState" | "replaceState", address: string) => boolean}
 */
function writeAddress(how, address) {
  unwritten = null;
  if (location.hash !== ownHash) return false;
  try {
    history[how](null, "", address);
    ownHash = location.hash;
    return true;
  } catch {
    // A chat app's preview has no address to change, and the page works without one.
    return false;
  }
}

const writeTheUnwritten = () => unwritten && writeAddress("replaceState", addressOf(unwritten));

/** @type {(place: Place) => void} */
export function keepPlace(place) {
  unwritten = place;
  if (isPausing) return;
  writeTheUnwritten();
  isPausing = true;
  setTimeout(() => {
    isPausing = false;
    if (unwritten) keepPlace(unwritten);
  }, ADDRESS_PAUSE);
}

/**
 * Back then returns to the place before.
 * @type {(place: Place) => void}
 */
export function addPlace(place) {
  writeTheUnwritten();
  writeAddress(hasDialogEntry ? "replaceState" : "pushState", addressOf(place));
  hasDialogEntry = false;
}

/**
 * Makes Back close this dialog, and do nothing else.
 * @type {(dialog: HTMLDialogElement) => void}
 */
export function closeOnBack(dialog) {
  writeTheUnwritten();
  hasDialogEntry = writeAddress("pushState", location.href);
  dialog.addEventListener("close", () => hasDialogEntry && history.back());
}

/** @type {(follow: () => void) => void} */
export function onNewAddress(follow) {
  addEventListener("popstate", () => {
    hasDialogEntry = false;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  });
  addEventListener("hashchange", () => {
    unwritten = null;
    ownHash = location.hash;
    follow();
  });
}
