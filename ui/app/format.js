// Numbers as Spanish writes them on both sides of the Atlantic, and users' words among ours.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A user's text for the middle of a sentence, where it keeps its own direction. @param {string} text */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** 1000, but 32 000: a point or a comma would be a decimal mark to half the players. @param {number} value */
export function number(value) {
  const digits = String(value);
  return Math.abs(value) < 10_000 ? digits : digits.replace(/\B(?=(\d{3})+$)/g, "\u00a0");
}

/** A player's own unit has no known singular. @type {(value: number, unit: string) => string} */
export const unitOf = (value, unit) => (value === 1 && unit === "puntos" ? "punto" : unit);

/** @type {(value: number, unit: string) => string} */
export const amount = (value, unit) => `${number(value)}\u00a0${isolated(unitOf(value, unit))}`;

/** Where room is short: a currency sign stays, and a word is left to the score. @type {typeof amount} */
export const brief = (value, unit) => (unit.length === 1 ? amount(value, unit) : number(value));

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** @param {number} value From 0 to 100. */
export const percent = (value) => `${value}\u00a0%`;

/** With one decimal, as marks are written: "7,5". @param {number} value */
export const decimal = (value) => value.toFixed(1).replace(".", ",");

/** "Ana, Luis y 3 más". @param {string[]} names */
export function listed(names) {
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} más`] : names;
  // With its accent apart, "Íker" gets its "e" as "Inés" does.
  const apart = shown.map((name) => isolated(name).normalize("NFD"));
  return new Intl.ListFormat("es").format(apart).normalize();
}

/** A time to the hundredth, as in a race. @param {number} milliseconds */
export const seconds = (milliseconds) =>
  `${(milliseconds / 1000).toFixed(2).replace(".", ",")}\u00a0s`;

const NAMES = new Intl.Collator("en", { sensitivity: "base" });

/** But for case and accents. @type {(one: string, other: string) => boolean} */
export const isSameName = (one, other) => NAMES.compare(one, other) === 0;
