// Between the rounds of everyone at once: the host's rulings, the round's words, and the leaders.

import { button, toggle } from "../../parts/controls.js";
import { classesOf, el, screenOf } from "../../parts/dom.js";
import { mark, pawn } from "../../parts/pieces.js";
import { say } from "../../parts/say.js";
import { command, howToPlay, topBar, waitingForHost } from "../frame.js";
import { ownersKey } from "../memory.js";
import { confetti } from "../screens/results.js";

/** @import { Room } from "../room.js" */
/** @import { View } from "../views.js" */
/** @import { Everyone, OwnAnswer, Result, Standing, Word } from "./views.js" */

// Only the leaders are shown to all. Everyone else finds their place on their own phone.
const LEADERS = 5;
const MOST_LEADERS = 8;
// Past this many words, the table's lists are set smaller.
const LONG_LIST = 36;

/**
 * @param {Room} room
 * @param {View} view
 * @param {Everyone} game
 */
export function readyScreen(room, view, game) {
  return screenOf(
    "ready",
    topBar(room, view),
    el(
      "div.stack.stopped",
      el("h1.centred", say("getReady")),
      el("section.panel", howToPlay(view)),
      el("p.centred", say("roundCount", { count: game.rounds })),
      command(room, "next", say("nextRound"), "primary") || waitingForHost(view),
    ),
  );
}

/** @param {OwnAnswer[]} answers */
function ownPanel(answers) {
  const chips = answers.map(({ text, word, mark: tone, misspells, points }) =>
    el(
      `li.${tone}`,
      mark(tone, say(tone)),
      el("bdi", word),
      misspells &&
        el(
          "small",
          { dir: "auto" },
          tone === "refused" ? say("itIsSpelt", { word: misspells }) : say("youTyped", { text }),
        ),
      Boolean(points) && el("strong", say("plus", { count: points ?? 0 })),
    ),
  );
  return el(
    "section.panel",
    el("h2", say("yourWords")),
    chips.length ? el("ul.chips.word-list", chips) : el("p.note", say("noneThisRound")),
  );
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Everyone} game
 */
export function rulingScreen(room, view, game) {
  const rule = (/** @type {number | null} */ question, /** @type {boolean} */ allow) =>
    room.send("allow", { question, allow });
  const switches = game.questions.map(({ word, players, allowed }, at) =>
    toggle(word, allowed, (on) => rule(at, on), say("playerCount", { count: players })),
  );
  const allowsAll = game.questions.every(({ allowed }) => allowed);
  const forHost = [
    el("p.centred", { dir: "auto" }, say("whichBelong", { title: game.title ?? "" })),
    el("section.panel.questions", switches),
    el(
      "div.row",
      button(say(allowsAll ? "allowNone" : "allowAll"), () => rule(null, !allowsAll)),
      command(room, "score", say("scoreTheRound"), "primary"),
    ),
  ];
  return screenOf(
    "rulings",
    topBar(room, view),
    el(
      "div.stack.stopped",
      el("h1.centred", say("unsureWords")),
      room.can("score") ? forHost : el("p.note.centred", say("hostIsRuling")),
      game.seat !== null && ownPanel(game.answers),
    ),
  );
}

/**
 * @param {Standing[]} standings
 * @param {Standing} [own]
 */
function leaders(standings, own) {
  const shown = standings.filter(({ place, total }) => place <= LEADERS && total > 0);
  const top = shown.slice(0, MOST_LEADERS);
  const row = (/** @type {Standing} */ each) =>
    el(
      "li",
      { key: each.name, class: classesOf({ first: each.place === 1, own: each === own }) },
      el("span.place", each.place),
      pawn(each.seat),
      el("bdi", each.name),
      el("small", say("plus", { count: each.gained })),
      el("strong", each.total),
    );
  const more = shown.length - top.length;
  return (
    top.length > 0 &&
    el(
      "section.panel",
      el("h2", say("leaders")),
      el("ol.leaders", top.map(row), own && !top.includes(own) && row(own)),
      more > 0 && el("p.note", say("moreTied", { count: more })),
    )
  );
}

/**
 * @param {string} title
 * @param {Word[]} words
 * @param {string} name
 */
function wordPanel(title, words, name) {
  const chip = (/** @type {Word} */ { word, meaning, players, only }) =>
    el(
      "li",
      { class: only && "sole" },
      el("bdi", word),
      meaning && el("small", { dir: "auto" }, meaning),
      players > 0 && el("strong", only ? el("bdi", only) : say("times", { times: players })),
    );
  return (
    words.length > 0 &&
    el("section.panel", { id: name }, el("h2", title), el("ul.chips.word-list", words.map(chip)))
  );
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Everyone} game
 * @param {Result} result
 */
export function resultScreen(room, view, game, result) {
  const isOver = game.phase === "over";
  const own = result.standings.find(({ seat }) => seat === game.seat);
  const stage = say("roundOf", { number: game.number, rounds: game.rounds });
  const ending = say(own?.place === 1 ? "youWin" : "gameOver");
  const { words, missed } = result;
  const report = game.report && ownersKey() && `#class=${game.report}`;
  return screenOf(
    isOver ? "ending" : "result",
    topBar(room, view),
    isOver && confetti(),
    el(
      "div.stack.class-scores",
      el(
        "div.headline",
        el("p.eyebrow", isOver ? ending : stage),
        el("h1", { dir: "auto" }, result.headline || game.title),
        own &&
          el("p", { id: "own-score" }, say("ownScore", { count: own.total, place: own.place })),
      ),
      leaders(result.standings, own),
      el(
        "div.row",
        command(room, "next", say("nextRound"), "primary") ||
          command(room, "rematch", say("rematch"), "primary") ||
          waitingForHost(view),
        report && el("a.button", { href: report }, say("whoKnewWhat")),
        isOver && command(room, "lobby", say("changePlayers"), "quiet"),
      ),
    ),
    el(
      "div.stack.class-words",
      { class: words.length + missed.length > LONG_LIST && "long" },
      own && ownPanel(game.answers),
      wordPanel(say("theRoundsWords"), words, "named") || el("p.note.centred", say("nobodySaid")),
      wordPanel(say(result.asks_all ? "nobodyNamed" : "couldHaveSaid"), missed, "missed"),
    ),
  );
}
