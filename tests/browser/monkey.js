// Taps whatever is on the screen, often twice. It runs in the page, so it can use nothing from outside itself.

/**
 * Gives the record after each tap that changed it, and whether that tap was an Undo which said so.
 * @type {(plan: { seed: number, taps: number, key: string }) => Promise<{ text: string, is_undo: boolean }[]>}
 */
export async function tapAtRandom({ seed, taps, key }) {
  /** @type {(count: number) => number} */
  function below(count) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  }
  /** @type {() => KeptGame} */
  const stored = () => JSON.parse(localStorage[key]);
  const whatCanBeLost = () => JSON.stringify([stored().text, stored().mend, stored().is_in_bin]);
  /** @type {(target: Element | null, place: MouseEventInit, pause: number) => Promise<void>} */
  async function tapOn(target, place, pause) {
    Object.assign(window, { pause });
    target?.dispatchEvent(new MouseEvent("click", { ...place, detail: 1, bubbles: true, cancelable: true }));
    await new Promise((drawn) => setTimeout(drawn));
    Object.assign(window, { pause: undefined });
    if (document.querySelector("#banners .error")) throw new Error("the app shows a fault");
  }
  const leftAlone = "[data-key=new_game], [data-key=import], [data-key=standings], [data-key=empty_bin], [data-key^=send], [data-key=save_file], [data-key=save_all], [href$=hand], [aria-disabled=true]";
  // A kind is picked first, or nearly every tap would be on the pack.
  const kinds = [".key:not(.used)", ".key:not(.used)", ".key", ".target", ".action.main", ".action.main", ".action", ".choice", "summary, a, .move, .tool"];
  const changes = [];
  for (let tap = 1; tap <= taps; ) {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const found = [...(dialog?.querySelectorAll("button") ?? document.querySelectorAll(kinds[below(kinds.length)]))].filter((it) => !it.matches(`${leftAlone}, .put-away *`));
    if (found.length === 0) continue;
    for (const input of document.querySelectorAll("input")) {
      input.value = `${below(14) - 2}`;
      input.dispatchEvent(new Event("input"));
    }
    const target = /** @type {HTMLElement} */ (found[below(found.length)]);
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2 };
    const before = stored().text;
    const name = target.dataset.key ?? target.textContent;
    await tapOn(target, place, 1000);
    const { text } = stored();
    if (text !== before) changes.push({ text, is_undo: name !== "redo" && document.querySelector(".notice") !== null });
    if (below(3) === 0) {
      const kept = whatCanBeLost();
      await tapOn(document.elementFromPoint(place.clientX, place.clientY), place, 150);
      if (whatCanBeLost() !== kept) throw new Error(`a second tap on "${name}" changed the game`);
    }
    tap++;
  }
  return changes;
}

/**
 * Gives the record as it is, and then after each Undo until there is none.
 * @type {(key: string) => string[]}
 */
export function undoAll(key) {
  const texts = [];
  for (;;) {
    texts.push(JSON.parse(localStorage[key]).text);
    const undo = document.querySelector("[data-key=undo]:not([aria-disabled])");
    if (!(undo instanceof HTMLElement)) return texts;
    undo.click();
  }
}
