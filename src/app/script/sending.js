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

/** @type {(id: string) => string} */
function fileName(id) {
  const about = loadGame(id)?.game?.about;
  const name = [about?.game ?? "wasit", about?.date].filter(Boolean).join("-").replace(/[^\w-]+/g, "-").slice(0, 40);
  return `${name}.kartu`;
}

/** @type {(id: string) => void} */
export const downloadGame = (id) => download(fileName(id), textOfGame(id));

/** @type {(error: unknown) => boolean} */
const wasCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Through the phone's own menu, which takes only known kinds of file. Failing that, the file is saved.
 * @type {(id: string) => Promise<void>}
 */
export async function sendGame(id) {
  const files = [new File([textOfGame(id)], `${fileName(id)}.txt`, { type: "text/plain" })];
  if (!navigator.canShare?.({ files })) return downloadGame(id);
  await navigator.share({ files }).catch((error) => wasCancelled(error) || downloadGame(id));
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
    if (!wasCancelled(error)) openDialog(say("copy_this"), [html("textarea", { readonly: "readonly", rows: 8, "aria-label": say("copy_this") }, text)]);
  }
}
