// Phrases and numbers, in the language that the page is set to.

/** @type {Record<string, Worded>} */
export const phrases = {};

/** @type {() => Language} */
export const language = () => (document.documentElement.lang === "id" ? "id" : "en");

/** @type {(text: Worded) => string} */
export const read = (text) => (typeof text === "string" ? text : text[language()]);

/**
 * The text with `values` in the place of `{0}` and `{1}`.
 * @type {(text: string, values: (string | number)[]) => string}
 */
export const filledIn = (text, values) => text.replace(/\{(\d)\}/g, (_, at) => String(values[at]));

/**
 * A phrase of the page itself.
 * @type {(key: string, ...values: (string | number)[]) => string}
 */
export const word = (key, ...values) => filledIn(read(phrases[key]), values);

/** @type {(number: number | null) => string} */
export const amount = (number) => (number === null ? "?" : String(number).replace("-", "−"));

/** @type {(points: number | null) => string} */
export const signed = (points) => (points !== null && points > 0 ? `+${points}` : amount(points));
