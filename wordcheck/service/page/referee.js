// Asking the server about the round's words.

import { redraw } from "../parts/dom.js";
import { asServerError, call, Remote, RETRY_MS } from "../parts/http.js";
import { language, say } from "../parts/say.js";
import { counts, isStruckOut, refereeLetsStand, round, update } from "./round.js";

/** @import { Turn } from "./round.js" */

const MISSED_PER_LETTER = 5;
const MOST_ANSWERS = 1000;

/** @type {{ text: string, retry?: () => unknown }} Why the latest request came to nothing. */
export const trouble = { text: "" };
/** @type {number | null} The word that is with the server. */
let asking = null;
let retryTimer = 0;

/**
 * @param {string} text
 * @param {() => unknown} [retry]
 */
export function report(text, retry) {
  Object.assign(trouble, { text, retry });
  redraw();
}

/**
 * @param {string} answer
 * @param {Turn[]} earlier
 */
const rowOf = (answer, earlier) => ({
  answer,
  ...(round.category?.slug ? { category: round.category.slug } : { card: round.category?.title }),
  said: earlier.map((turn) => turn.spelled ?? turn.answer),
  spelling: round.lenient ? "lenient" : "forgiving",
});

/**
 * The turn among `others` that is one word with `answer`, if any.
 * @param {string} answer
 * @param {Turn[]} others
 * @returns {Promise<Turn | undefined>}
 */
async function sameWord(answer, others) {
  if (!others.length) return undefined;
  return others[(await call("page/same-word", { body: rowOf(answer, others) })).same];
}

/**
 * @param {string} answer
 * @returns {Promise<Turn>}
 */
async function verdictOn(answer) {
  const body = { ...rowOf(answer, round.turns.filter(counts)), letters: round.letters, language };
  const turn = { ...(await call("v1/check", { body })), overruled: false };
  if (round.lenient && turn.accepted) turn.spelled = turn.entry;
  // The referee doesn't know of the table's rulings, and they come first.
  const ruled = round.turns.filter((each) => each.overruled);
  const same = await sameWord(answer, [...ruled.filter(counts), ...ruled.filter(isStruckOut)]);
  if (!same) return turn;
  const message = say(counts(same) ? "alreadySaid" : "ruledOut", { word: same.answer });
  return { ...turn, accepted: false, unsure: false, message };
}

/** Judges the waiting words one at a time, so that each is judged against those before it. */
export async function judgeWaiting() {
  clearTimeout(retryTimer);
  const [word] = round.waiting;
  if (!word || asking === word.id) return;
  asking = word.id;
  // A new round, or another tab, may have dealt with the word meanwhile.
  const isStillFirst = () => round.waiting[0]?.id === word.id;
  try {
    const turn = await verdictOn(word.answer);
    if (!isStillFirst()) return;
    trouble.text = "";
    const turns = [...round.turns, turn];
    update({ turns, waiting: round.waiting.slice(1), shown: turns.length - 1 });
    document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
    if (round.screen === "recap" && !round.waiting.length) missed.load();
    judgeWaiting();
  } catch (error) {
    const failure = asServerError(error);
    if (!isStillFirst()) return;
    report(failure.message, judgeWaiting);
    if (failure.isOutage) retryTimer = setTimeout(judgeWaiting, RETRY_MS);
  } finally {
    if (asking === word.id) asking = null;
  }
}

/** @param {string} answer */
export function submit(answer) {
  update({ waiting: [...round.waiting, { answer, id: Math.random() }], shown: -1 });
  judgeWaiting();
}

/**
 * Overrules a verdict, or undoes that, unless one word would then count twice.
 * @param {Turn} turn
 * @returns {Promise<void>}
 */
export async function overrule(turn) {
  const overruled = !turn.overruled;
  try {
    while (!counts(turn) && turn.overruled !== overruled) {
      const counted = round.turns.filter(counts);
      const same = await sameWord(turn.spelled ?? turn.answer, counted);
      if (same) return report(say("wouldCountTwice", { word: same.answer }));
      // Ask again if another word has come to count meanwhile.
      if (round.turns.filter(counts).every((each) => counted.includes(each))) break;
    }
  } catch (error) {
    return report(asServerError(error).message, () => overrule(turn));
  }
  turn.overruled = overruled;
  trouble.text = "";
  update({});
}

/** Well-known answers that nobody gave, by letter, and whether the letter had any at all. */
export const missed = new Remote(async () => {
  if (!round.category?.slug) return [];
  const limit = String(Math.min(MISSED_PER_LETTER + round.turns.length, MOST_ANSWERS));
  const query = new URLSearchParams({ letters: round.letters, limit });
  const slug = encodeURIComponent(round.category.slug);
  /** @type {{ answers: Record<string, string[]> }} */
  const { answers } = await call(`v1/categories/${slug}/answers?${query}`);
  // What the table threw out is no more missed than what it took.
  const used = round.turns.filter((turn) => refereeLetsStand(turn) || turn.overruled);
  const entries = new Set(used.map((turn) => turn.entry));
  return Object.entries(answers).map(([letter, known]) => ({
    letter,
    words: known.filter((entry) => !entries.has(entry)).slice(0, MISSED_PER_LETTER),
    hadAny: known.length > 0,
  }));
});
