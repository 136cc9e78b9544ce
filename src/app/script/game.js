// The game that is open. Every change to it goes through here, and is saved at once.

import { language } from "../../page/script/words.js";
import { changedLines, changedTo, redone, textBefore, undoneTo } from "./history.js";
import { ask, attempt, NoAnswer } from "./referee.js";
import { jsonOfGame, loadGame, whenForked, writeGame } from "./stored-games.js";

export class OpenGame {
  /** @type {OpenGame | null} */
  static #latest = null;

  static {
    // This tab stays with its own version of the game.
    whenForked((id, newId) => {
      const game = OpenGame.#latest;
      if (game?.id !== id) return;
      game.id = newId;
      game.notice = "forked";
      const parts = location.hash.split("/").map((part) => (part === id ? newId : part));
      history.replaceState(null, "", parts.join("/"));
    });
  }

  /**
   * The game as it is stored now, or why it cannot be replayed. The referee holds one game at a time.
   * @param {string} id
   */
  static open(id) {
    const latest = OpenGame.#latest;
    if (latest?.id === id && latest.#json === jsonOfGame(id)) return latest;
    const { json = "", game: kept = null } = loadGame(id) ?? {};
    const game = kept && attempt(() => new OpenGame(id, kept, json));
    OpenGame.#latest = game instanceof OpenGame ? game : null;
    return game;
  }

  /** The version that this tab last read or wrote, which is the only one that it may replace. */
  #json;
  /**
   * What the referee said of the last entry.
   * @type {Note[]}
   */
  warnings = [];
  /**
   * What the player has to be told until the next tap: the lines that Undo or Redo has changed, or a fork.
   * @type {ReturnType<typeof changedLines> | "forked" | null}
   */
  notice = null;

  /**
   * @param {string} id
   * @param {KeptGame} kept
   * @param {string} json
   */
  constructor(id, kept, json) {
    this.id = id;
    this.kept = kept;
    this.#json = json;
    /** While a part is being mended, this is the game up to that part. */
    this.view = ask("open", { text: this.#inProgress.text });
  }

  /**
   * The text that entries, Undo and Redo work on.
   * @returns {Undoable}
   */
  get #inProgress() {
    return this.kept.mend ?? this.kept;
  }

  get players() {
    return this.view.about.players;
  }

  /** The names of those at the table, by seat. */
  get seatedNames() {
    return this.view.seated.map((player) => this.players[player]);
  }

  get address() {
    return `#/game/${this.id}`;
  }

  /** @param {Partial<KeptGame>} change */
  #save(change) {
    const seen = this.#json;
    this.#json = JSON.stringify(Object.assign(this.kept, change));
    this.notice = null;
    writeGame(this.id, this.#json, seen);
  }

  /** @param {Draft | null} draft */
  setDraft(draft) {
    this.#save({ draft });
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.warnings = [];
  }

  /**
   * Gives the mend a new text, or the record if nothing is being mended.
   * @param {Undoable} next
   * @param {View} view
   * @param {Mend | null} mend
   */
  #advance(next, view, mend) {
    this.#show(view);
    if (mend) this.#save({ mend: { ...mend, ...next }, draft: null });
    else this.#save({ ...next, about: view.about, draft: null, mend: null, changed: Date.now() });
  }

  /** Taps fit any table at the same stage with as many seats. */
  get #stage() {
    return `${this.view.stage} ${this.view.seated.length}`;
  }

  /**
   * The taps that have to outlast a change elsewhere in the record.
   * @returns {Interrupted | null}
   */
  get #interrupted() {
    const { draft, mend } = this.kept;
    if (mend) return mend.interrupted ?? null;
    const waiting = draft?.kind === "text" ? draft.instead_of : draft;
    return waiting && waiting.kind !== "move" ? { draft: waiting, stage: this.#stage } : null;
  }

  /** @param {Interrupted | null} interrupted */
  #resume(interrupted) {
    if (interrupted?.stage === this.#stage) this.setDraft(interrupted.draft);
  }

  /**
   * Replaces the record, which ends any mend. Gives the referee's reason, if it cannot read the text.
   * @param {string} text
   */
  rewrite(text) {
    const interrupted = this.#interrupted;
    const view = attempt(() => ask("open", { text }));
    if (view instanceof NoAnswer) return view;
    this.#advance(changedTo(this.kept, view.text), view, null);
    this.#resume(interrupted);
    return null;
  }

  /**
   * Goes back to the start of what has been entered, as a change that Undo takes back.
   * @param {string} text
   */
  takeBackTo(text) {
    this.#stepTo(changedTo(this.#inProgress, text));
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
    // A game that goes on is in play, however long ago it was stored.
    if (!this.kept.mend) this.kept.needs_end = true;
    this.#advance(changedTo(this.#inProgress, view.text), view, this.kept.mend);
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

  /** A part of the record is being entered again, which no other screen may replace. */
  get isBusy() {
    return (this.kept.mend !== null && !this.isBetweenSteps) || this.kept.draft?.kind === "text";
  }

  get isBetweenSteps() {
    return this.kept.mend?.of === "steps";
  }

  /** The whole record, as the finished steps of a mend have left it. */
  get mendedText() {
    const { mend, text } = this.kept;
    return (this.isBetweenSteps ? mend?.text : mend?.whole) ?? text;
  }

  get canUndo() {
    if (this.#inProgress.history?.earlier.length) return true;
    return !this.kept.mend && (this.view.about.rounds > 0 || this.view.stage !== "new_round");
  }

  get canRedo() {
    return Boolean(this.#inProgress.history?.later.length);
  }

  /** A game that came from elsewhere has no history, so its last line goes. */
  undo() {
    const text = textBefore(this.#inProgress) ?? ask("without_last_line", {});
    if (text !== null) this.#stepTo(undoneTo(this.#inProgress, text));
  }

  redo() {
    const next = redone(this.#inProgress);
    if (next) this.#stepTo(next);
  }

  /** @param {Undoable} next */
  #stepTo(next) {
    const lines = changedLines(this.#inProgress.text, next.text);
    this.#advance(next, ask("open", { text: next.text }), this.kept.mend);
    this.notice ??= lines;
  }

  moveToBin() {
    this.#save({ is_in_bin: true });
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
    const interrupted = this.#interrupted;
    const whole = this.isBetweenSteps && mend.of !== "steps" ? this.mendedText : undefined;
    const view = ask("open", { text: mend.text });
    this.#show(view);
    this.#save({ mend: { ...mend, text: view.text, whole, interrupted }, draft });
  }

  /** Whether all of the part that is being mended has been entered again. */
  get isMendWhole() {
    const { stage } = this.view;
    const part = this.kept.mend?.of;
    if (part === "move") return stage !== "rest_of_turn";
    if (part === "opening") return stage !== "new_round";
    return (part === "round" || part === "hands") && (stage === "new_round" || stage === "game_over");
  }

  /** Drops the step under way, or between steps the whole mend. */
  cancelMend() {
    const whole = this.kept.mend?.whole;
    if (whole !== undefined) return this.beginMend({ of: "steps", text: whole, rest: "" }, null);
    const interrupted = this.#interrupted;
    this.#show(ask("open", { text: this.kept.text }));
    this.#save({ mend: null, draft: null });
    this.#resume(interrupted);
  }
}
