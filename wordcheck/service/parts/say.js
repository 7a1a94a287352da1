// The one way from a message's name to words on the screen.

import { ENGLISH } from "./messages.js";

/** @typedef {keyof typeof ENGLISH} MessageName */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Wording */

/** @type {Record<string, Record<MessageName, Wording>>} */
const CATALOGUES = { en: ENGLISH };

/** The first of the browser's languages that has a catalogue. */
export const language =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in CATALOGUES) ?? "en";

const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
const lists = new Intl.ListFormat(language);

document.documentElement.lang = language;

/**
 * Words a message. `count` chooses its plural form, and a list reads "Ann, Bo and Cy".
 * @param {MessageName} name
 * @param {Record<string, string | number | string[]>} [values]
 */
export function say(name, values = {}) {
  const wording = CATALOGUES[language][name];
  const template =
    typeof wording === "string"
      ? wording
      : (wording[plurals.select(Number(values.count))] ?? wording.other ?? "");
  return template.replace(/\{(\w+)\}/g, (_, key) => {
    const value = values[key];
    if (typeof value === "number") return numbers.format(value);
    return Array.isArray(value) ? lists.format(value) : value;
  });
}
