// The screen of the round: the category, the answer box, the verdict and the words so far.

import { button, problem, textBox, textForm, toggle, withValue } from "../parts/controls.js";
import { el, screenOf } from "../parts/dom.js";
import { categoryCard, mark } from "../parts/pieces.js";
import { say } from "../parts/say.js";
import { judgeWaiting, overrule, submit, trouble } from "./referee.js";
import { counts, refereeLetsStand, round, update } from "./round.js";

/** @import { Screen, Turn } from "./round.js" */

/** @param {Turn} turn */
function toneOf(turn) {
  if (!counts(turn)) return "refused";
  return turn.unsure ? "unsure" : "accepted";
}

/** @param {Turn} turn */
function outcomeOf(turn) {
  if (turn.overruled) return say(counts(turn) ? "allowedByTable" : "refusedByTable");
  return say(toneOf(turn));
}

export function tally() {
  const count = round.turns.filter(counts).length;
  return count ? say("wordsCount", { count }) : say("noWordsCount");
}

function verdict() {
  const turn = round.turns[round.shown];
  if (round.waiting.length && (!turn || round.shown === round.turns.length - 1)) {
    const words = round.waiting.map((word) => word.answer);
    return el(
      "div.verdict.waiting",
      { id: "verdict", key: "waiting" },
      el("p.outcome", { id: "outcome" }, mark("waiting"), say("waiting")),
      el("p.word", { dir: "auto" }, words.join(", ")),
      el("p.message", say("wordsAreKept", { count: words.length })),
    );
  }
  if (!turn) return el("p.verdict.empty", say("verdictShowsHere"));
  const change = say(refereeLetsStand(turn) ? "overruleRefuse" : "overruleAllow");
  const message = turn.overruled ? say("refereeSaid", { message: turn.message }) : turn.message;
  return el(
    `div.verdict.${toneOf(turn)}`,
    { id: "verdict", key: round.shown, class: turn.overruled && "overruled" },
    el("p.outcome", { id: "outcome" }, mark(toneOf(turn)), outcomeOf(turn)),
    el("p.word", { dir: "auto" }, turn.answer),
    el(
      "p.message",
      { id: "message" },
      message,
      toneOf(turn) === "unsure" && el("small", say("unsureStands")),
    ),
    button(turn.overruled ? say("undoOverruling") : change, () => overrule(turn)),
  );
}

/**
 * @param {Turn} turn
 * @param {number} place
 */
function chip(turn, place) {
  const show = () => {
    if (!round.waiting.length) trouble.text = "";
    update({ shown: place });
    document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
  };
  const attributes = {
    class: toneOf(turn),
    "aria-label": say("wordAndOutcome", { word: turn.answer, outcome: outcomeOf(turn) }),
    "aria-current": place === round.shown,
  };
  const label = [mark(toneOf(turn)), el("bdi", turn.answer)];
  return el("li", { key: place }, button(label, show, attributes));
}

function lettersBox() {
  const box = textBox({
    id: "letters",
    value: round.letters,
    placeholder: say("lettersExample"),
    autocapitalize: "characters",
    enterkeyhint: "next",
    onInput: withValue((letters) => update({ letters })),
    onChange: judgeWaiting,
  });
  const toAnswer = () => document.getElementById("answer")?.focus();
  return textForm("form", toAnswer, el("label.letters", el("span.eyebrow", say("letters")), box));
}

/** @param {(screen: Screen) => void} go */
export function playScreen(go) {
  const check = (/** @type {string} */ answer, /** @type {HTMLInputElement} */ box) => {
    box.value = "";
    box.focus();
    submit(answer);
  };
  const named = { "aria-label": say("answer"), placeholder: say("typeAWord") };
  return screenOf(
    "play",
    el(
      "div.spread",
      el("p.eyebrow", say("refereeName")),
      button(say("change"), () => go("choose"), {
        class: "link",
        "aria-label": say("changeCategory"),
      }),
    ),
    round.category && categoryCard(round.category, lettersBox()),
    textForm(
      "form.inline",
      check,
      textBox({ id: "answer", "data-focus": true, ...named }),
      el("button.primary", { id: "check" }, say("check")),
    ),
    trouble.text && problem(trouble.text, trouble.retry),
    el("div", { "aria-live": "polite" }, verdict()),
    el(
      "div.spread.wraps",
      el("h2", { id: "count" }, round.turns.length ? tally() : say("noWordsYet")),
      button(say("endRound"), () => go("recap"), { class: "quiet" }),
    ),
    el("ol.words", { id: "words" }, round.turns.map(chip).reverse()),
    toggle(say("lenient"), round.lenient, (lenient) => update({ lenient }), say("lenientHint")),
  );
}
