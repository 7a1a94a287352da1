// The one way from a message's name to words on the screen.

import { ENGLISH } from "./messages.js";
import { readStored, store } from "./storage.js";
import { TRANSLATIONS } from "./translations.js";

/** @typedef {keyof typeof ENGLISH} MessageName */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Wording */

/** @type {Record<string, Partial<Record<string, Wording>>>} */
const CATALOGUES = { en: ENGLISH, ...TRANSLATIONS };
const CHOICE = "wordrush-language";

export const LANGUAGES = Object.keys(CATALOGUES);

// The terminal's link to the table names the party's language. That holds for this tab alone.
const linked = new URLSearchParams(location.hash.slice(1)).get("language");
if (linked) store(CHOICE, record(linked), "sessionStorage");

/** The one that was chosen here, or else the first of the browser's that has a catalogue. */
export const language =
  [
    readStored(CHOICE, "sessionStorage")?.code,
    readStored(CHOICE)?.code,
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ].find((code) => LANGUAGES.includes(code)) ?? "en";

/** @param {string} code */
function record(code) {
  return { version: 1, code };
}

/**
 * The page loads again, so that the server's sentences change too. A seat outlasts that.
 * @param {string} code
 */
export function switchLanguage(code) {
  store(CHOICE, record(code));
  store(CHOICE, record(code), "sessionStorage");
  location.reload();
}

/** @returns {[string, string][]} Each language's code, and its name in itself. */
export const languageNames = () =>
  LANGUAGES.map((code) => [code, String(CATALOGUES[code].languageName)]);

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
  /** @type {Wording} */
  const wording = CATALOGUES[language][name] ?? ENGLISH[name];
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
