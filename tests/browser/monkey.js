// Taps whatever is on the screen. It runs in the page, so it can use nothing from outside itself.

/**
 * Gives the game as it was stored after every hundredth tap.
 * @type {(plan: { seed: number, taps: number }) => Promise<KeptGame[]>}
 */
export async function tapAtRandom({ seed, taps }) {
  /** @type {(count: number) => number} */
  function below(count) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  }
  const game = location.hash;
  const leavesTheGame = "[data-key=share], [data-key=new_game], [data-key=ask_hand], [aria-disabled=true], a[href='#/']";
  // A kind is picked first, or nearly every tap would be on the pack.
  const kinds = [".key:not(.used)", ".key:not(.used)", ".key", ".target", ".action.main", ".action.main", ".action", ".choice", "summary, a, .move, .tool"];
  const stored = [];
  for (let tap = 1; tap <= taps; ) {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const found = [...(dialog?.querySelectorAll("button") ?? document.querySelectorAll(kinds[below(kinds.length)]))].filter((it) => !it.matches(leavesTheGame));
    if (found.length === 0) continue;
    for (const input of document.querySelectorAll("input")) {
      input.value = `${below(14) - 2}`;
      input.dispatchEvent(new Event("input"));
    }
    /** @type {HTMLElement} */ (found[below(found.length)]).click();
    await new Promise((drawn) => setTimeout(drawn));
    if (document.querySelector("#banners .error")) throw new Error(`a fault at tap ${tap}`);
    if (tap++ % 100 === 0) stored.push(JSON.parse(localStorage[game.replace("#", "wasit")]));
  }
  return stored;
}
