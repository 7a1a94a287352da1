// The referee page: choosing a category, the round's end, and moving between the screens.

import { CategorySearch } from "../parts/category-search.js";
import { button, languageSwitch, problem } from "../parts/controls.js";
import { el, mount, redraw, screenOf } from "../parts/dom.js";
import { byLetter, categoryCard, logo } from "../parts/pieces.js";
import { say } from "../parts/say.js";
import { playScreen, tally } from "./play.js";
import { judgeWaiting, missed, trouble } from "./referee.js";
import { counts, KEY, load, newRound, round, update } from "./round.js";

/** @import { Screen } from "./round.js" */

/** @type {Screen[]} Each is one step further in the browser's history, so that Back goes up. */
const SCREENS = ["choose", "play", "recap"];
const search = new CategorySearch();

function loadScreen() {
  missed.clear();
  if (round.screen === "choose") search.open();
  if (round.screen === "recap") missed.load();
}

/** @param {Screen} screen */
function show(screen) {
  round.screen = round.category ? screen : "choose";
  if (!round.waiting.length) trouble.text = "";
  loadScreen();
  update({});
}

/** @param {Screen} screen */
function go(screen) {
  const [from, to] = [SCREENS.indexOf(history.state), SCREENS.indexOf(screen)];
  if (to < from) history.go(to - from);
  for (const step of SCREENS.slice(from + 1, to + 1)) history.pushState(step, "");
  show(screen);
}

/** @param {{ slug: string, title: string, scope: string }} category */
function pick({ slug, title, scope }) {
  if (round.category?.slug !== slug || round.category.title !== title) {
    const hasWords = round.turns.length || round.waiting.length;
    if (hasWords && !confirm(say("dropRound", { title }))) return;
    update({ ...newRound(round.lenient), category: { slug, title, scope } });
  }
  go("play");
}

function chooseScreen() {
  const { category } = round;
  return screenOf(
    "choose",
    el("header.brand", logo(), el("h1", say("pickCategory"))),
    languageSwitch(),
    category &&
      button(say("backTo", { title: category.title }), () => go("play"), { class: "quiet" }),
    search.draw(pick, {
      pickCard: (title) => pick({ slug: "", title, scope: say("tableJudges") }),
    }),
  );
}

function missedAnswers() {
  if (missed.error) return problem(missed.error, () => missed.load());
  if (!missed.value) return el("p.note", say("loading"));
  if (!missed.value.length) return el("p.note", say("noWellKnown"));
  return byLetter(
    missed.value.map(({ letter, words, hadAny }) => [
      letter,
      words.join(", ") || el("span.note", say(hadAny ? "saidThemAll" : "nothingWellKnown")),
    ]),
  );
}

function recapScreen() {
  const words = round.turns.filter(counts).map((turn) => turn.answer);
  const { length: count } = round.waiting;
  const startAfresh = () => {
    Object.assign(round, newRound(round.lenient));
    go("choose");
  };
  return screenOf(
    "recap",
    el("p.eyebrow", say("roundOver")),
    categoryCard(
      { title: round.category?.title ?? "", scope: "" },
      el("strong", tally()),
      el("p", { id: "recap-words", dir: "auto" }, words.join(", ")),
      count > 0 && el("p", say("wordsStillWaiting", { count })),
    ),
    el(
      "div.row",
      button(say("backToRound"), () => go("play"), { class: "quiet" }),
      button(say("newRound"), startAfresh, { class: "primary" }),
    ),
    round.category?.slug && el("section.panel", el("h2", say("couldHaveSaid")), missedAnswers()),
  );
}

addEventListener(
  "popstate",
  () => history.state !== round.screen && show(history.state ?? "choose"),
);
// A second tab shares the round; without this, each would overwrite the other's words.
addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  const before = round.screen;
  Object.assign(round, load());
  if (round.screen !== before) loadScreen();
  redraw();
});

document.title = say("refereeName");
if (!history.state) history.replaceState("choose", "");
mount(() =>
  ({ choose: chooseScreen, play: () => playScreen(go), recap: recapScreen })[round.screen](),
);
go(round.screen);
judgeWaiting();
