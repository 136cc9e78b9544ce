// A record inside an address. Only the fragment holds it, which a browser sends to no server.

import { packed, unpacked } from "../../page/script/packing.js";

/** In characters. */
export const LONGEST_LINK = 32_000;
/** In characters. Telegram cuts a longer message in two, and neither part opens. */
export const LONGEST_MESSAGE = 4096;
/** In bytes. A short link could otherwise unfold into a record that fills the memory. */
const LARGEST_RECORD = 256_000;

/**
 * None if the record is too large for one.
 * @type {(text: string) => Promise<string | null>}
 */
export async function linkTo(text) {
  const address = new URL(`#/link/${await packed(text)}`, location.href).href;
  return address.length <= LONGEST_LINK && new Blob([text]).size <= LARGEST_RECORD ? address : null;
}

/** @type {(payload: string) => Promise<{ text: string } | { fault: "link_too_long" | "link_damaged" }>} */
export async function recordIn(payload) {
  if (payload.length > LONGEST_LINK) return { fault: "link_too_long" };
  try {
    const text = await unpacked(payload, LARGEST_RECORD);
    return text === null ? { fault: "link_too_long" } : { text };
  } catch {
    return { fault: "link_damaged" };
  }
}

/**
 * The address within the app of a link in this text, whichever host it names.
 * @type {(text: string) => string | undefined}
 */
export const linkIn = (text) => /#\/link\/[\w-]+/.exec(text)?.[0];
