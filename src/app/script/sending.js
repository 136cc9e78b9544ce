// Hands text to the phone: as a file, or to another app.

import { openDialog } from "../../page/script/dialog.js";
import { html } from "../../page/script/dom.js";
import { say } from "./phrases.js";
import { loadGame, textOfGame } from "./stored-games.js";
import { tell } from "./widgets.js";

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  // A browser adds `.txt` to the name of a file that is said to be plain text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(id: string) => void} */
export function downloadGame(id) {
  const about = loadGame(id)?.game?.about;
  const name = [about?.game ?? "wasit", about?.date].filter(Boolean).join("-").replace(/[^\w-]+/g, "-").slice(0, 40);
  download(`${name}.kartu`, textOfGame(id));
}

/**
 * Through the phone's own menu if it has one, and else the clipboard. Failing both, the text is shown.
 * @type {(text: string) => Promise<void>}
 */
export async function send(text) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    tell("copied");
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) openDialog(say("copy_this"), [html("textarea", { readonly: "readonly", rows: 8, "aria-label": say("copy_this") }, text)]);
  }
}
