// Bar charts, and the charts of a player's history.

import { el } from "../parts/dom.js";
import { say } from "../parts/say.js";

/** @import { PlayerStats } from "./views.js" */

const MOST_ROWS = 6;
const MOST_COLUMNS = 20;

/**
 * A bar for each row, with its label and its value in words.
 * @param {string} title
 * @param {{ label: string, value: number, text: string }[]} rows
 * @param {number} [least] The value of a full bar, unless a row has more.
 */
export function bars(title, rows, least = 0) {
  if (!rows.length) return null;
  const most = Math.max(least, ...rows.map(({ value }) => value)) || 1;
  const drawn = rows.map(({ label, value, text }) =>
    el(
      "li",
      el("bdi", label),
      el("span.bar", { style: { "--share": value / most } }),
      el("span.note", text),
    ),
  );
  return el("section.panel", el("h2", title), el("ul.bars", drawn));
}

/** @param {number[]} allScores The oldest first. */
function recentScores(allScores) {
  const scores = allScores.slice(-MOST_COLUMNS);
  if (!scores.length) return null;
  const most = Math.max(1, ...scores);
  const column = (/** @type {number} */ score) =>
    el("li", { class: score === most && "best", style: { "--share": score / most } }, score);
  return el("section.panel", el("h2", say("recentScores")), el("ol.columns", scores.map(column)));
}

/** @param {PlayerStats} stats */
export function totals(stats) {
  const figures = /** @type {const} */ ([
    ["totalRounds", stats.rounds],
    ["totalWords", stats.different_words],
    ["totalStreak", stats.daily_streak],
    ["totalGames", stats.games],
    ["totalWins", stats.wins],
  ]);
  return el(
    "dl.totals",
    figures.map(([name, figure]) => el("div", el("dt", say(name)), el("dd", figure))),
  );
}

/**
 * @param {PlayerStats} stats
 * @param {(slug: string) => string} titleOf
 */
export function historyCharts(stats, titleOf) {
  const bests = stats.categories.flatMap(({ category, best }) =>
    best === null
      ? []
      : { label: titleOf(category), value: best, text: say("words", { count: best }) },
  );
  const letters = stats.letters
    .filter(({ named, expected }) => named < expected)
    .map(({ letter, named, expected }) => ({
      label: letter,
      value: named / expected,
      text: say("namedOfExpected", { named, expected }),
    }));
  return [
    recentScores(stats.recent_scores),
    bars(say("personalBests"), bests.slice(0, MOST_ROWS)),
    bars(say("weakLetters"), letters.slice(0, MOST_ROWS), 1),
  ];
}
