// The language and the colours: the phone's own, until others are chosen.

import { language } from "../../page/script/words.js";
import { recall, remember } from "./storage.js";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const isDark = () => recall("dark", prefersDark.matches);

export function applyLooks() {
  const root = document.documentElement;
  const wanted = recall("language", /^(id|in|ms|jv|su)\b/.test(navigator.language) ? "id" : "en");
  if (root.lang !== wanted) root.lang = wanted;
  root.classList.toggle("dark", isDark());
}

export const switchLanguage = () => remember("language", language() === "en" ? "id" : "en");

export const switchColours = () => remember("dark", !isDark());
