// What the Rust side has written into the page.

import { byId } from "./dom.js";
import { unpacked } from "./packing.js";
import { phrases } from "./words.js";

/** @type {PageData} */
export const data = JSON.parse(byId("data").textContent ?? "");
Object.assign(phrases, data.words);

/** @type {(index: number) => Promise<Game>} */
export const gameAt = async (index) => JSON.parse((await unpacked(data.games[index].packed, Infinity)) ?? "");
