// A round in play, on a phone or on the table.

import { button, icon, textBox, textForm, withValue } from "../../parts/controls.js";
import { classesOf, el, screenOf, ticking } from "../../parts/dom.js";
import { categoryCard, colourOf, mark, pawn } from "../../parts/pieces.js";
import { say } from "../../parts/say.js";
import { board, sandOf } from "../board.js";
import { absenceButtons, command, remark, topBar } from "../frame.js";
import { listeningControls } from "../listening.js";
import { pawnTracks } from "../pawns.js";
import { taskCard } from "../task.js";
import { earlierWords, latestWord } from "../words.js";

/** @import { Room } from "../room.js" */
/** @import { Live, Practice, Round, View } from "../views.js" */

/** What is typed ahead. It outlasts a pause or a vote, but not the round. */
let draft = "";

export function dropDraft() {
  draft = "";
}

/**
 * @param {Room} room
 * @param {Live} live
 * @param {Round} round
 */
function whoseTurn(room, live, round) {
  const { name } = live.players[round.turn];
  if (live.practice) return say("words", { count: live.practice.score });
  if (!round.letters) return say("passTo", { name });
  if (!room.atTurn) return say("turnOf", { name });
  return room.names.length > 1 || room.isTable ? say("yourTurnNamed", { name }) : say("yourTurn");
}

/** @param {Practice} practice */
function target({ par, best, beats_best }) {
  if (beats_best) return say("newBest");
  if (par !== null) return say("par", { par });
  return best !== null && say("best", { best });
}

/**
 * @param {Room} room
 * @param {Live} live
 * @param {Round} round
 */
function turnStrip(room, live, round) {
  const gauge = () => {
    const { share, isLow } = sandOf(round.glass, room.viewAge);
    return el("span.gauge", { class: isLow && "low", style: { "--share": share.toFixed(3) } });
  };
  return el(
    "div.turn",
    { style: { "--colour": colourOf(round.turn) } },
    el(
      "p",
      { "aria-live": "polite" },
      !live.practice && pawn(round.turn, Boolean(live.players[round.turn].bot)),
      el("strong", { key: round.turn, id: "turn" }, whoseTurn(room, live, round)),
      live.practice && el("span.target", target(live.practice)),
    ),
    ticking(gauge),
  );
}

/**
 * The box is never disabled, so that the keyboard stays up and a player can type ahead.
 * @param {Room} room
 */
function answerForm(room) {
  const isTurn = room.can("answer");
  const submit = (/** @type {string} */ text, /** @type {HTMLInputElement} */ box) => {
    box.focus();
    if (!room.can("answer")) return;
    box.value = draft = "";
    room.answer({ type: "answer", text });
  };
  const box = textBox({
    id: "answer",
    "data-focus": true,
    "aria-label": say("answer"),
    placeholder: say(isTurn ? "typeAWord" : "typeAhead"),
    enterkeyhint: "send",
    value: draft,
    onInput: withValue((text) => (draft = text)),
  });
  // A press on the button must not take the focus, or the keyboard would drop.
  const keepFocus = (/** @type {Event} */ press) => press.preventDefault();
  const send = { "aria-label": say("send"), "aria-disabled": !isTurn, onMouseDown: keepFocus };
  return textForm("form.inline.answer", submit, box, el("button.primary", send, icon("send")));
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Live} live
 */
function controls(room, view, live) {
  const isIn = room.views.some((each) => live.players[each.live?.seat ?? -1]?.out === false);
  if (!isIn) return view.you && el("p.note.centred", say(room.hasSeat ? "youAreOut" : "youWatch"));
  return live.spoken ? el("p.note.centred", say("spokenHint")) : answerForm(room);
}

/** @param {Practice} practice */
function wordsToBringBack({ bring_back }) {
  const words = Object.entries(bring_back).map(([word, isNamed]) =>
    el("li", isNamed && mark("accepted", say("accepted")), el("bdi", word)),
  );
  return (
    words.length > 0 && el("div.row", el("p.eyebrow", say("bringBack")), el("ul.chips", words))
  );
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Live} live
 * @param {Round} round
 */
export function roundScreen(room, view, live, round) {
  const giveUp = () => room.send("concede");
  // After a vote, the word's own row may already give the ruling.
  const isRemarkShown = Boolean(live.remark) && live.remark === round.answers.at(-1)?.message;
  const flags = {
    mine: room.atTurn && !live.practice && round.letters,
    solo: live.practice,
    typing: room.hasSeat && !live.spoken,
  };
  return screenOf(
    "round",
    el(
      "div.felt",
      { class: classesOf(flags) },
      topBar(room, view),
      categoryCard(round.category),
      live.practice?.task ? taskCard(room, round, live.practice.task) : board(room, live, round),
      command(room, "end-handover", say("ready"), "primary handover"),
      turnStrip(room, live, round),
      latestWord(room, live, round),
      el(
        "div.stack.controls",
        controls(room, view, live),
        listeningControls(room, live),
        !isRemarkShown && remark(live),
        live.practice && wordsToBringBack(live.practice),
      ),
      earlierWords(room, live, round),
      el(
        "div.row.actions",

        command(room, "hint", say("hint")),
        view.waiting_for && absenceButtons(room, view.waiting_for),
        room.can("concede") &&
          button(say(live.practice ? "endRound" : "giveUp"), giveUp, {
            class: "quiet",
            key: "concede",
          }),
      ),
      !live.practice && pawnTracks(view, live, { lit: round.turn }),
    ),
  );
}
