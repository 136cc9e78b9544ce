// Starts the app, and picks the screen for an address.

import { button, byId, html } from "../../page/script/dom.js";
import { language, phrases, word } from "../../page/script/words.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { takeShared } from "./files.js";
import { closeDialogs, drawAfresh, drawWith, redraw, show } from "./frame.js";
import { OpenGame } from "./game.js";
import { applyLooks, isDark, prefersDark, switchColours, switchLanguage } from "./looks.js";
import { hasUpdate, update, workOffline } from "./offline.js";
import { say } from "./phrases.js";
import { ask, loadReferee } from "./referee.js";
import { checkPersistence } from "./safety.js";
import { binScreen } from "./screens/bin.js";
import { gameHandScreen, handScreen } from "./screens/hand.js";
import { homeScreen, unopenedScreen } from "./screens/home.js";
import { importScreen, openFile } from "./screens/import.js";
import { linkScreen } from "./screens/link.js";
import { newGameScreen } from "./screens/new-game.js";
import { playScreen } from "./screens/play.js";
import { playerScreen } from "./screens/player.js";
import { reviewScreen } from "./screens/review.js";
import { roundScreen } from "./screens/round.js";
import { roundsScreen } from "./screens/rounds.js";
import { shareScreen } from "./screens/share.js";
import { standingsScreen } from "./screens/standings.js";
import { downloadGame } from "./sending.js";
import { retryWaitingWrites, unstoredGameIds } from "./stored-games.js";
import { action, control, toggle } from "./widgets.js";

/** @type {(id: string, part?: string, number?: string) => AppScreen} */
function gameScreen(id, part, number) {
  const game = OpenGame.open(id);
  if (!(game instanceof OpenGame)) return unopenedScreen(id, game);
  if (game.kept.is_in_bin) return binScreen();
  if (game.isBusy) return playScreen(game);
  if (part === "rounds" || game.isBetweenSteps) return part === "rounds" && number ? roundScreen(game, Number(number)) : roundsScreen(game);
  if (part === "player") return playerScreen(game, Number(number));
  if (part === "hand") return gameHandScreen(game);
  if (part === "review") return reviewScreen(game);
  if (part === "share") return shareScreen(game);
  return playScreen(game);
}

/** @type {() => AppScreen} */
function screenAtAddress() {
  const [, name, first = "", ...others] = location.hash.split("/");
  if (name === "game") return gameScreen(first, ...others);
  if (name === "link") return linkScreen(first);
  if (name === "new") return newGameScreen();
  if (name === "import") return importScreen();
  if (name === "hand") return handScreen();
  if (name === "bin") return binScreen();
  if (name === "standings") return standingsScreen();
  return homeScreen();
}

/** @type {(tone: string, text: string, wayOn: HTMLElement) => HTMLElement} */
const banner = (tone, text, wayOn) => html("div", { class: `banner ${tone}`, role: "alert" }, html("p", "", text), wayOn);

function drawBanners() {
  const unstored = unstoredGameIds();
  if (unstored.length > 0) show("banners", banner("error", say("not_stored"), action("save_file", () => unstored.forEach(downloadGame))));
  else show("banners", hasUpdate() && banner("advice", say("update_ready"), action("update", update)));
}

function drawPage() {
  applyLooks();
  const { title, subtitle, rounds, back, body, dock = [] } = screenAtAddress();
  const other = language() === "en" ? "id" : "en";
  const languageButton = control("language", "tool", switchLanguage, other.toUpperCase());
  Object.assign(languageButton, { lang: other, ariaLabel: `${other.toUpperCase()}: ${word("other_language")}` });
  const coloursButton = toggle("dark", "tool", isDark(), switchColours, "◐");
  coloursButton.ariaLabel = word("dark");
  const tabTitle = back ? `${title} · wasit` : title;
  if (document.title !== tabTitle) document.title = tabTitle;
  show("back", back && html("a", { class: "tool", href: back, "aria-label": say("back"), "data-key": "back" }, "‹"));
  show("title", title, subtitle && " ", subtitle && html("small", "", subtitle));
  show("tools", rounds && html("a", { class: "tool", href: rounds, "aria-label": say("rounds"), "data-key": "rounds" }, "☰"), languageButton, coloursButton);
  show("body", ...body);
  show("dock", ...dock);
  drawBanners();
}

/** Whatever went wrong, the stored games are whole, and a fresh start is the way on. */
function showFault() {
  if (unstoredGameIds().length > 0) drawBanners();
  else show("banners", banner("error", say("fault"), button("action", () => location.reload(), say("reload"))));
}

applyLooks();
addEventListener("error", showFault);
addEventListener("unhandledrejection", showFault);
await loadReferee();
Object.assign(phrases, ask("phrases", {}));
drawWith(drawPage);
ignoreDoubleTaps();
addEventListener("hashchange", drawAfresh);
prefersDark.addEventListener("change", redraw);
// Another tab has saved. One that was asleep hears nothing of it until it is shown again.
addEventListener("storage", () => {
  closeDialogs();
  retryWaitingWrites();
  redraw();
});
addEventListener("beforeunload", (event) => unstoredGameIds().length > 0 && event.preventDefault());
addEventListener("pageshow", (event) => event.persisted && redraw());
redraw();
byId("app").removeAttribute("aria-busy");
if (location.hash === "#/import/shared") {
  history.replaceState(null, "", "#/import");
  const shared = await takeShared();
  if (shared) await openFile(shared);
}
void checkPersistence();
await workOffline();
