// The place in the page, as its address holds it: `#game=3&step=12&lang=id`, both counted from 1.

/** @typedef {{ game: number, step: number, lang: string | null }} Place Its numbers count from 0. */

/** In milliseconds. Safari allows 100 changes of the address in 30 seconds, and a held key steps faster. */
const ADDRESS_PAUSE = 350;

/** @type {() => Place} */
export function placeInAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string) => number} */
  const index = (name) => Math.max(0, (parseInt(parts.get(name) ?? "", 10) || 1) - 1);
  const lang = parts.get("lang");
  return { game: index("game"), step: index("step"), lang: lang === "en" || lang === "id" ? lang : null };
}

/** @type {(place: Place) => string} */
const addressOf = ({ game, step, lang }) => `#game=${game + 1}&step=${step + 1}&lang=${lang}`;

/** @type {Place | null} */
let unwritten = null;
let isPausing = false;
/** The address as this page last left it. Any other is the reader's, and is about to be followed. */
let ownHash = location.hash;

/** @type {(how: "pushState" | "replaceState", place: Place) => void} */
function writeAddress(how, place) {
  unwritten = null;
  if (location.hash !== ownHash) return;
  try {
    history[how](null, "", addressOf(place));
    ownHash = location.hash;
  } catch {
    // A chat app's preview has no address to change, and the page works without one.
  }
}

/** @type {(place: Place) => void} */
export function keepPlace(place) {
  unwritten = place;
  if (isPausing) return;
  writeAddress("replaceState", place);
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
  if (unwritten) writeAddress("replaceState", unwritten);
  writeAddress("pushState", place);
}

/** @type {(follow: () => void) => void} */
export function onNewAddress(follow) {
  addEventListener("hashchange", () => {
    [unwritten, ownHash] = [null, location.hash];
    follow();
  });
}
