// The round's answers with their verdicts, and disputing one.

import { button, dialog, icon } from "../parts/controls.js";
import { el } from "../parts/dom.js";
import { colourOf, mark } from "../parts/pieces.js";
import { say } from "../parts/say.js";
import { openDialog } from "./notices.js";

/** @import { Room } from "./room.js" */
/** @import { Answer, Dispute, Live, Round } from "./views.js" */

/** @param {Answer} answer */
export function toneOf(answer) {
  if (!answer.counts) return "refused";
  return answer.unsure || answer.flagged ? "unsure" : "accepted";
}

/**
 * Where several people on this device could raise the dispute, it asks which of them does.
 * @param {Room} room
 * @param {Answer} answer
 */
export function disputeButton(room, answer) {
  const disputes = room.disputes.filter((each) => each.answer === answer.number);
  if (!disputes.length) return null;
  const raise = (/** @type {Dispute} */ each) =>
    room.send("dispute", { answer: each.answer }, each.challenger);
  const ask = () =>
    openDialog((close) =>
      dialog(
        say("whoDisputes"),
        close,
        disputes.map((each) => button(each.claim, () => raise(each))),
      ),
    );
  const label = say("disputeWord", { word: answer.word || (answer.letter ?? "") });
  const action = disputes.length > 1 ? ask : () => raise(disputes[0]);
  const attributes = { class: disputes[0].free ? "dispute free" : "dispute", "aria-label": label };
  return button([icon("flag"), el("span", say("dispute"))], action, attributes);
}

/**
 * @param {Room} room
 * @param {Live} live
 * @param {Answer} answer
 */
export function wordRow(room, live, answer) {
  const tone = toneOf(answer);
  const author = { style: { color: colourOf(answer.seat) } };
  const word = (answer.counts ? answer.word : answer.text) || answer.letter;
  // A word that counts as it was typed needs no sentence.
  const isPlain =
    live.practice?.mode !== "meanings" &&
    answer.status === "accepted" &&
    answer.word.toLowerCase() === answer.text.toLowerCase();
  return el(
    `div.said.${tone}`,
    { key: answer.number },
    mark(tone, say(tone)),
    el(
      "p",
      el("bdi.text", word),
      " ",
      !live.practice && el("bdi.author", author, live.players[answer.seat].name),
      " ",
      !isPlain && el("small", answer.message),
    ),
    disputeButton(room, answer),
  );
}

/**
 * The newest word, or one that is on its way to the referee.
 * @param {Room} room
 * @param {Live} live
 * @param {Round} round
 */
export function latestWord(room, live, round) {
  const [answer, { unsent }] = [round.answers.at(-1), room];
  let row = answer && wordRow(room, live, answer);
  if (unsent.length) {
    const words = unsent.map(({ text, letter }) => text ?? letter).join(", ");
    const why = el("small", say(room.isAway ? "keptUntilBack" : "withReferee"));
    row = el(
      "div.said.waiting",
      { key: "waiting" },
      mark("waiting"),
      el("p", el("bdi.text", words), " ", why),
    );
  }
  // A narrow screen has no room for the scope on the category's card, so it stands here.
  const scope = !round.warning && round.category.scope;
  const opening = el(
    "div.said.none",
    scope && el("p.narrow-only", { dir: "auto" }, scope),
    el("p", { dir: "auto", class: scope ? "wide-only" : "" }, round.warning || say("noWordsYet")),
  );
  return el("div.latest", { "aria-live": "polite" }, row || opening);
}

/**
 * @param {Room} room
 * @param {Live} live
 * @param {Round} round
 */
export function earlierWords(room, live, round) {
  const earlier = room.unsent.length ? round.answers : round.answers.slice(0, -1);
  const rows = earlier.map((answer) =>
    el("li", { key: answer.number }, wordRow(room, live, answer)),
  );
  return el("ol.earlier", { "aria-label": say("earlierWords"), tabIndex: 0 }, rows.reverse());
}
