// Light or dark: as the system has it, until the reader chooses.

import { byId } from "./dom.js";

const THEME_KEY = "wasit-page-dark";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {(isDark: boolean) => void} */
function setDark(isDark) {
  document.documentElement.classList.toggle("dark", isDark);
  byId("theme").ariaPressed = `${isDark}`;
}

/** @type {() => boolean} */
function wantsDark() {
  try {
    return JSON.parse(localStorage.getItem(THEME_KEY) ?? "null") ?? prefersDark.matches;
  } catch {
    return prefersDark.matches;
  }
}

export function switchTheme() {
  const isDark = !document.documentElement.classList.contains("dark");
  setDark(isDark);
  try {
    localStorage.setItem(THEME_KEY, `${isDark}`);
  } catch {
    // A chat app's preview has no storage, so there the choice lasts only until a reload.
  }
}

export function followTheme() {
  prefersDark.addEventListener("change", () => setDark(wantsDark()));
  setDark(wantsDark());
}
