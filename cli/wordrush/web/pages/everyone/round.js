// A round of everyone at once. A phone shows its own words, and the table how many each player has.

import { icon, textBox, textForm } from "../../parts/controls.js";
import { classesOf, el, redraw, screenOf, ticking } from "../../parts/dom.js";
import { hourglass } from "../../parts/hourglass.js";
import { categoryCard, colourOf, mark } from "../../parts/pieces.js";
import { say } from "../../parts/say.js";
import { board as letterCards, sandOf } from "../board.js";
import { command, topBar } from "../frame.js";

/** @import { Connection } from "../connection.js" */
/** @import { Room } from "../room.js" */
/** @import { View } from "../views.js" */
/** @import { Board, Everyone, OwnAnswer } from "./views.js" */

const CARDS = 9;
// The table's bars are full at this many words, or at the most that anyone has.
const FULL_BAR = 10;
const CROWD = 18;

/**
 * @param {Room} room
 * @param {Board} board
 */
function wholeList(room, { glass, entries }) {
  const sand = () => {
    const { share, seconds, isLow } = sandOf(glass, room.viewAge);
    const label = say("secondsLeft", { count: seconds ?? 0 });
    return [
      hourglass(share, glass.running && !room.isAway),
      el("span.seconds", { class: isLow && "low", role: "timer", "aria-label": label }, seconds),
    ];
  };
  const task = entries ? say("wordsOnTheList", { count: entries }) : say("anyLetter");
  return el("div.board.whole-list", ticking(sand), el("p", task));
}

/**
 * @param {Room} room
 * @param {Everyone} game
 * @param {Board} board
 */
function tally(room, game, board) {
  const own = game.answers.filter((answer) => answer.mark !== "refused").length;
  const all = board.progress.reduce((sum, { words }) => sum + words, 0);
  const count =
    game.seat === null ? say("wordsSoFar", { count: all }) : say("words", { count: own });
  const gauge = () => {
    const { share, isLow } = sandOf(board.glass, room.viewAge);
    return el("span.gauge", { class: isLow && "low", style: { "--share": share.toFixed(3) } });
  };
  const text = game.phase === "paused" ? say("paused") : count;
  return el("div.turn", el("p", el("strong", { id: "tally" }, text)), ticking(gauge));
}

/** @param {OwnAnswer} answer */
function wordRow({ text, word, mark: tone, message }) {
  const isPlain = tone === "accepted" && word.toLowerCase() === text.toLowerCase();
  return el(
    `div.said.${tone}`,
    mark(tone, say(tone)),
    el("p", el("bdi.text", word), " ", !isPlain && el("small", message)),
  );
}

/**
 * @param {Room} room
 * @param {Everyone} game
 * @param {Board} board
 */
function ownWords(room, { answers }, board) {
  const rows = answers.map((answer, at) => el("li", { key: at }, wordRow(answer)));
  const unsent = room.unsent.map(({ text }) => text).join(", ");
  const why = el("small", say(room.isAway ? "keptUntilBack" : "withReferee"));
  let latest = el("div.said.none", el("p", { dir: "auto" }, board.warning || say("nameMany")));
  if (unsent) {
    latest = el("div.said.waiting", mark("waiting"), el("p", el("bdi.text", unsent), " ", why));
  } else if (rows.pop()) {
    latest = el("div", { key: answers.length }, wordRow(answers[answers.length - 1]));
  }
  return [
    el("div.latest", { "aria-live": "polite" }, latest),
    el("ol.earlier", { "aria-label": say("earlierWords"), tabIndex: 0 }, rows.reverse()),
  ];
}

/**
 * The box stays through a pause, so that the keyboard stays up.
 * @param {Connection} player
 * @param {Everyone} game
 */
function answerForm(player, game) {
  const isOpen = Boolean(player.view?.can.includes("answer"));
  const submit = (/** @type {string} */ text, /** @type {HTMLInputElement} */ box) => {
    box.focus();
    if (!isOpen) return;
    box.value = "";
    const answer = { type: "answer", text, round: game.number };
    player.sendUntilAcknowledged(answer);
    redraw();
  };
  const box = textBox({
    id: "answer",
    "data-focus": true,
    "aria-label": say("answer"),
    placeholder: say("typeAWord"),
    enterkeyhint: "send",
  });
  const keepFocus = (/** @type {Event} */ press) => press.preventDefault();
  const send = { "aria-label": say("send"), "aria-disabled": !isOpen, onMouseDown: keepFocus };
  return textForm("form.inline.answer", submit, box, el("button.primary", send, icon("send")));
}

/**
 * The players keep their places, so that nobody is shown up as last.
 * @param {View} view
 * @param {Board} board
 */
function progress(view, { progress: players, entries }) {
  const full = entries ?? Math.max(FULL_BAR, ...players.map(({ words }) => words));
  const away = view.members.filter(({ connected }) => !connected).map(({ name }) => name);
  const tiles = players.map(({ name, words, done }, seat) =>
    el(
      "li",
      {
        key: name,
        class: classesOf({ away: away.includes(name) }),
        style: { "--colour": colourOf(seat), "--share": Math.min(1, words / full) },
      },
      el("bdi", name),
      away.includes(name) ? el("small", say("away")) : done && mark("accepted", say("finished")),
      el("strong", { key: words }, words),
    ),
  );
  const list = { "aria-label": say("players"), class: players.length > CROWD && "crowd" };
  return el("ul.progress", list, tiles);
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Everyone} game
 * @param {Board} board
 * @param {Connection} [player] That of whoever plays on this device.
 */
export function roundScreen(room, view, game, board, player) {
  const cards = { ...board, cards: CARDS, covered: null, said: [] };
  return screenOf(
    "round",
    el(
      "div.felt.at-once",
      { class: player ? "typing solo" : "watching" },
      topBar(room, view),
      categoryCard({ title: game.title ?? "", scope: board.scope }),
      game.whole_list ? wholeList(room, board) : letterCards(room, { practice: null }, cards),
      tally(room, game, board),
      player ? ownWords(room, game, board) : progress(view, board),
      player &&
        el(
          "div.stack.controls",
          game.done ? el("p.note.centred", say("waitForTheOthers")) : answerForm(player, game),
        ),
      el(
        "div.row.actions",
        command(room, "resume", say("resume"), "primary"),
        command(room, "concede", say("iHaveFinished"), "quiet"),
        command(room, "end-round", say(player ? "endRoundForAll" : "endRound"), "quiet"),
      ),
    ),
  );
}
