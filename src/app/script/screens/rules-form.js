// A preset, and house rules in plain words. The referee says which there are.

import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { withCode } from "../../../page/script/notes.js";
import { read } from "../../../page/script/words.js";
import { say } from "../phrases.js";
import { ask, attempt, NoAnswer } from "../referee.js";
import { control, field, folded, labelled, menu, toggle } from "../widgets.js";

/** @type {() => RulesForm} */
export const standardRules = () => ({ preset: "standard", settings: {} });

/**
 * Without spaces, or the mark in 1.000 and 1,000.
 * @type {(typed: string) => string}
 */
const asKartuWrites = (typed) => typed.replace(/\s|(?<=\d)[.,](?=\d{3}\b)/g, "");

/**
 * As a `rules` line has them.
 * @type {(form: RulesForm) => string}
 */
export function rulesText({ preset, settings }) {
  const changes = Object.entries(settings).map(([name, value]) => `${name}=${asKartuWrites(value)}`);
  return [...(preset === "standard" ? [] : [preset]), ...changes].join(" ");
}

/**
 * The first setting that has a value which it cannot have.
 * @type {(game: GameName, form: RulesForm) => Setting | undefined}
 */
export function wrongSetting(game, { preset, settings }) {
  /** @type {(setting: Setting) => boolean} */
  const isWrong = ({ name }) => name in settings && attempt(() => ask("rulebook", { game, rules: rulesText({ preset, settings: { [name]: settings[name] } }) })) instanceof NoAnswer;
  return ask("rulebook", { game, rules: preset }).settings.find(isWrong);
}

/** @type {(setting: Setting, value: string, choose: (value: string) => void) => HTMLElement} */
function drawSetting({ name, label, explanation, choices, takes_numbers }, value, choose) {
  const isWord = choices.some((choice) => choice.name === value);
  const input = takes_numbers
    ? field("input", name, isWord ? "" : value, choose, { placeholder: choices.length > 0 ? say("or_a_number") : "" })
    : menu(name, choices.map((choice) => [choice.name, read(choice.label)]), value, choose);
  const words = choices.map((choice) => toggle(`${name}=${choice.name}`, "choice", choice.name === value, () => choose(choice.name), read(choice.label)));
  const explain = control(`${name}?`, "tool", () => openDialog(read(label), [html("p", "", ...withCode(explanation, []))]), "?");
  explain.ariaLabel = say("explain", read(label));
  return html("div", "setting", labelled(read(label), input), explain, takes_numbers && words.length > 0 && html("div", "choices", ...words));
}

/**
 * Changes `form` as it is used, and then calls `save`.
 * @type {(game: GameName, form: RulesForm, save: () => void) => HTMLElement[]}
 */
export function drawRulesForm(game, form, save) {
  const { presets, settings } = ask("rulebook", { game, rules: form.preset });
  /** @type {(preset: string) => void} */
  function choosePreset(preset) {
    form.preset = preset;
    save();
  }
  /** @type {(setting: Setting) => HTMLElement} */
  const draw = (setting) =>
    drawSetting(setting, form.settings[setting.name] ?? setting.value, (value) => {
      if (value.trim() === "" || value === setting.value) delete form.settings[setting.name];
      else form.settings[setting.name] = value;
      save();
    });
  const changed = Object.keys(form.settings).length;
  return [
    labelled(say("rules"), menu("preset", presets.map(({ name, label }) => [name, read(label)]), form.preset, choosePreset)),
    folded("house_rules", changed ? say("house_rules_changed", changed) : say("house_rules"), () => settings.map(draw)),
  ];
}
