// What the Rust side has written into the page.

import { byId } from "./dom.js";
import { phrases } from "./words.js";

/** @type {PageData} */
export const data = JSON.parse(byId("data").textContent ?? "");
Object.assign(phrases, data.words);
