// The game's pieces: letter cards, the category card, pawns, and the marks of verdicts.

import { icon } from "./controls.js";
import { el } from "./dom.js";
import { say } from "./say.js";

/** @import { Children } from "./dom.js" */
/** @typedef {"accepted" | "refused" | "unsure" | "waiting"} Tone */

/** The game's name, laid out in letter cards. */
export function logo() {
  const word = (/** @type {string} */ text, /** @type {number} */ row) =>
    el(
      "span",
      [...text].map((letter, at) => el("span.tile", { style: { "--at": row * 4 + at } }, letter)),
    );
  const words = say("gameName").toUpperCase().split(" ");
  return el("span.logo", { role: "img", "aria-label": say("gameName") }, words.map(word));
}

/**
 * @param {{ title: string, scope: string }} category
 * @param {Children[]} more
 */
export function categoryCard({ title, scope }, ...more) {
  return el(
    "header.category-card",
    el("h1", { id: "title", dir: "auto" }, title),
    scope && el("p.scope", { dir: "auto" }, scope),
    ...more,
  );
}

/**
 * A verdict's sign. Its shape tells as much as its colour.
 * @param {Tone} tone
 * @param {string} [label] For a screen reader, unless the words stand beside it.
 */
export function mark(tone, label) {
  return el(`span.mark.${tone}`, label ? { role: "img", "aria-label": label } : {}, icon(tone));
}

/**
 * Words beside the letter card that they start with.
 * @param {[string, Children][]} rows
 */
export function byLetter(rows) {
  const row = (/** @type {[string, Children]} */ [letter, words]) =>
    el("div", el("dt.tile", letter), el("dd", { dir: "auto" }, words));
  return el("dl.by-letter", { id: "missed" }, rows.map(row));
}

const SEAT_COLOURS = ["#ff7a8a", "#4fd3ff", "#ffc73a", "#6fe39a", "#c79bff", "#ff9d4d"];

/** @param {number} seat */
export const colourOf = (seat) => SEAT_COLOURS[seat % SEAT_COLOURS.length] ?? "#b9b2d9";

/**
 * @param {number} seat With -1, a pawn that belongs to nobody.
 * @param {boolean} [isBot]
 */
export function pawn(seat, isBot = false) {
  const head = isBot
    ? "M12 6h16a3 3 0 0 1 3 3v11a3 3 0 0 1-3 3H12a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3zM18.5 1h3v5h-3z"
    : "M20 2a11 11 0 1 1 0 22 11 11 0 0 1 0-22z";
  const body = "M14 22h12c0 9 3 15 8 21 2 3 1 7-3 7H9c-4 0-5-4-3-7 5-6 8-12 8-21z";
  return el(
    "svg.pawn",
    { viewBox: "0 0 40 54", "aria-hidden": "true", style: { color: colourOf(seat) } },
    el("ellipse.shade", { cx: 20, cy: 50, rx: 18, ry: 4 }),
    el("path.paint", { d: body }),
    el("path.shade", {
      d: "M14 22h12l.3 4.5c-4 2-9 1.5-12.6-.5zM5 45h30c.5 3-1 5-4 5H9c-3 0-4.5-2-4-5z",
    }),
    el("path.paint", { d: head }),
    el("path.eyes", { d: "M16 12.5v2.5M24 12.5v2.5" }),
  );
}
