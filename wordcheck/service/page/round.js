// The round so far, kept in the browser so that it survives a reload.

import { redraw } from "../parts/dom.js";
import { readStored, store } from "../parts/storage.js";

export const KEY = "wordrush-round";
const VERSION = 2;

/**
 * @typedef {object} Turn A verdict, and what the table made of it.
 * @property {string} answer
 * @property {boolean} accepted
 * @property {boolean} [unsure]
 * @property {string | null} entry
 * @property {string} message
 * @property {boolean} overruled
 * @property {string} [spelled] The right spelling of a word that was read leniently.
 *
 * @typedef {"choose" | "play" | "recap"} Screen
 *
 * @typedef {object} Round
 * @property {number} version
 * @property {Screen} screen
 * @property {{ slug: string, title: string, scope: string } | null} category A card with no
 * pack has no slug.
 * @property {string} letters
 * @property {boolean} lenient
 * @property {Turn[]} turns
 * @property {{ answer: string, id: number }[]} waiting Words with no verdict yet, the oldest first.
 * @property {number} shown The place of the turn on show, or -1 for none.
 */

/** @returns {Round} */
export function newRound(lenient = false) {
  const words = { turns: [], waiting: [], shown: -1 };
  return { version: VERSION, screen: "choose", category: null, letters: "", lenient, ...words };
}

/** @param {Turn} turn */
export const refereeLetsStand = (turn) => turn.accepted || turn.unsure === true;

/** @param {Turn} turn */
export const counts = (turn) => refereeLetsStand(turn) !== turn.overruled;

/** @param {Turn} turn */
export const isStruckOut = (turn) => turn.overruled && !counts(turn);

/** @param {Round} stored */
function isRound({ version, screen, category, letters, turns, waiting }) {
  return (
    version === VERSION &&
    (screen === "choose" || (["play", "recap"].includes(screen) && category?.title)) &&
    typeof letters === "string" &&
    [turns, waiting].every(
      (words) => Array.isArray(words) && words.every((word) => typeof word?.answer === "string"),
    )
  );
}

/** @returns {Round} */
export function load() {
  let stored = readStored(KEY);
  if (stored?.version === 1) stored = { ...newRound(), ...stored, version: VERSION };
  return stored && isRound(stored) ? stored : newRound();
}

export const round = load();

/** @param {Partial<Round>} changes */
export function update(changes) {
  store(KEY, Object.assign(round, changes));
  redraw();
}
