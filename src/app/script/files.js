// The text of a file that the player has opened, or has sent to the app from the phone's share menu.

import { say } from "./phrases.js";
import { chatInZip } from "./referee.js";

/** In bytes. It is several times what a browser lets the app store, so every backup is within it. */
const LARGEST_FILE = 50_000_000;
/** `worker.js` leaves what was shared in this cache, under this address. */
const SHARED = { cache: "wasit shared", address: "shared" };

/**
 * Returns null unless the bytes are UTF-8, or UTF-16 with a byte order mark.
 * @type {(bytes: Uint8Array) => string | null}
 */
function decoded(bytes) {
  const mark = bytes.slice(0, 2).join(" ");
  const encoding = { "255 254": "utf-16le", "254 255": "utf-16be" }[mark] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}

/**
 * The file's text, or the chat in it if it is a zip, or else the reason why it has none.
 * @type {(file: Blob) => Promise<string | Error>}
 */
export async function textOf(file) {
  if (file.size > LARGEST_FILE) return new Error(say("too_large"));
  const buffer = await file.arrayBuffer().catch((/** @type {Error} */ error) => error);
  if (buffer instanceof Error) return buffer;
  const saved = new Uint8Array(buffer);
  const isZip = saved.slice(0, 4).join(" ") === "80 75 3 4";
  const bytes = isZip ? chatInZip(saved) : saved;
  if (!bytes) return new Error(say("no_chat_in_zip"));
  if (bytes.length > LARGEST_FILE) return new Error(say("too_large"));
  return decoded(bytes) ?? new Error(say("not_utf8"));
}

/**
 * What has come from the share menu, which is then forgotten.
 * @type {() => Promise<Blob | undefined>}
 */
export async function takeShared() {
  const cache = await caches.open(SHARED.cache);
  const shared = await (await cache.match(SHARED.address))?.blob();
  await cache.delete(SHARED.address);
  return shared;
}
