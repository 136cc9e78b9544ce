// The game that is open. Every change to it goes through here, and is saved at once.

import { language } from "../../page/script/words.js";
import { ask, attempt, NoAnswer } from "./referee.js";
import { loadGame, saveGame } from "./storage.js";

export class OpenGame {
  /** @type {OpenGame | null} */
  static #latest = null;

  /**
   * The game as it is stored now, or why it cannot be replayed. The referee holds one game at a time.
   * @param {string} id
   */
  static open(id) {
    const kept = loadGame(id);
    const latest = OpenGame.#latest;
    if (latest?.id === id && latest.kept.revision === kept?.revision && latest.kept.text === kept.text) return latest;
    const game = kept && attempt(() => new OpenGame(id, kept));
    OpenGame.#latest = game instanceof OpenGame ? game : null;
    return game;
  }

  /**
   * The record before each change, and after each one that was undone.
   * @type {{ earlier: string[], later: string[] }}
   */
  #history = { earlier: [], later: [] };
  /**
   * The mend's text before each of its entries.
   * @type {string[]}
   */
  #mendHistory = [];
  /**
   * What the referee said of the last entry.
   * @type {Note[]}
   */
  warnings = [];

  /**
   * @param {string} id
   * @param {KeptGame} kept
   */
  constructor(id, kept) {
    this.id = id;
    this.kept = kept;
    /** While a part is being mended, this is the game up to that part. */
    this.view = ask("open", { text: kept.mend?.text ?? kept.text });
  }

  get players() {
    return this.view.about.players;
  }

  get address() {
    return `#/game/${this.id}`;
  }

  /** @param {Partial<KeptGame>} change */
  #save(change) {
    const textAsLoaded = this.kept.text;
    Object.assign(this.kept, change);
    const id = saveGame(this.id, this.kept, textAsLoaded);
    if (id !== this.id) history.replaceState(null, "", location.hash.replace(this.id, id));
    this.id = id;
  }

  /** @param {Draft | null} draft */
  setDraft(draft) {
    this.#save({ draft });
  }

  /** @param {View} view */
  #become(view) {
    [this.view, this.warnings] = [view, []];
    this.#save({ text: view.text, about: view.about, draft: null, mend: null, changed: Date.now() });
  }

  /** @param {View} view */
  #change(view) {
    this.#history = { earlier: [...this.#history.earlier, this.kept.text], later: [] };
    this.#become(view);
  }

  /**
   * Gives the referee's reason, if it cannot read the text.
   * @param {string} text
   */
  rewrite(text) {
    const view = attempt(() => ask("open", { text }));
    if (view instanceof NoAnswer) return view;
    this.#change(view);
    return null;
  }

  /**
   * Gives the refusal, if there is one.
   * @param {Entry} entry
   * @param {boolean} anyway
   */
  enter(entry, anyway) {
    const answer = ask("enter", { entry, anyway, language: language() });
    if ("refused" in answer) return answer.refused;
    const { view, warnings } = answer.written;
    if (this.kept.mend) {
      this.#mendHistory.push(this.kept.mend.text);
      this.view = view;
      this.#save({ draft: null, mend: { ...this.kept.mend, text: view.text } });
    } else {
      this.#change(view);
    }
    this.warnings = warnings;
    return null;
  }

  /**
   * Adds a house rule, and leaves the taps so far as they are.
   * @param {string} rule
   */
  allow(rule) {
    const { draft } = this.kept;
    this.rewrite(ask("with_rule", { rule, language: language() }));
    this.setDraft(draft);
  }

  /** A form is being filled in, which no other may replace. */
  get isBusy() {
    return this.kept.mend !== null || (this.kept.draft !== null && this.kept.draft.kind !== "move");
  }

  get canUndo() {
    if (this.kept.mend) return this.#mendHistory.length > 0;
    return this.#history.earlier.length > 0 || this.view.about.rounds > 0 || this.view.stage !== "new_round";
  }

  get canRedo() {
    return !this.kept.mend && this.#history.later.length > 0;
  }

  /** With no change since the game was opened, the record's last line goes. */
  undo() {
    if (this.kept.mend) {
      const text = this.#mendHistory.pop() ?? this.kept.mend.text;
      return this.#showMend({ ...this.kept.mend, text }, null);
    }
    const text = this.#history.earlier.pop() ?? ask("without_last_line", {});
    if (text === null) return;
    this.#history.later.push(this.kept.text);
    this.#become(ask("open", { text }));
  }

  redo() {
    const text = this.#history.later.pop();
    if (text === undefined) return;
    this.#history.earlier.push(this.kept.text);
    this.#become(ask("open", { text }));
  }

  /**
   * The record's text before one line, and from another on. Lines count from 1.
   * @param {number} first
   * @param {number} next
   */
  around(first, next) {
    const lines = this.view.text.split(/(?<=\n)/);
    return { text: lines.slice(0, first - 1).join(""), rest: lines.slice(next - 1).join("") };
  }

  /**
   * @param {Mend} mend
   * @param {Draft | null} draft
   */
  beginMend(mend, draft) {
    this.#mendHistory = [];
    this.#showMend(mend, draft);
  }

  /**
   * @param {Mend} mend
   * @param {Draft | null} draft
   */
  #showMend(mend, draft) {
    [this.view, this.warnings] = [ask("open", { text: mend.text }), []];
    this.#save({ mend, draft });
  }

  /** Whether all of the part that is being mended has been entered again. */
  get isMendWhole() {
    const { stage } = this.view;
    if (this.kept.mend?.of === "move") return stage !== "rest_of_turn";
    return this.kept.mend !== null && (stage === "new_round" || stage === "game_over");
  }

  cancelMend() {
    [this.view, this.warnings] = [ask("open", { text: this.kept.text }), []];
    this.#save({ mend: null, draft: null });
  }
}
