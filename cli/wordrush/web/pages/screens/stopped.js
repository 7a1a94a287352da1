// While the sand is stopped and the board is hidden: a pause, a wait for a player, and a vote.

import { button, dialog, textBox, textForm } from "../../parts/controls.js";
import { el, screenOf, ticking } from "../../parts/dom.js";
import { say } from "../../parts/say.js";
import { restingGlass } from "../board.js";
import { absenceButtons, command, topBar, waitingForHost } from "../frame.js";
import { openDialog } from "../notices.js";
import { pawnTracks } from "../pawns.js";
import { wordRow } from "../words.js";

/** @import { Room } from "../room.js" */
/** @import { Live, View, Vote } from "../views.js" */

/**
 * @param {Room} room
 * @param {number | null} seconds As of the latest view.
 */
function countdown(room, seconds) {
  if (!seconds) return null;
  const left = () => Math.max(0, Math.ceil(seconds - room.viewAge));
  return ticking(() => el("p.countdown", { role: "timer" }, say("secondsLeft", { count: left() })));
}

/**
 * The offer to make a pack of the words that the table let stand.
 * @param {Room} room
 * @param {Live} live
 */
export function offerToKeep(room, { keep }) {
  if (!keep || !room.can("keep-words")) return null;
  return el(
    "section.panel.centred",
    el("p", { dir: "auto" }, keep.prompt),
    command(room, "keep-words", say("keepWords")),
  );
}

/**
 * "I meant…": the vote starts again, on the word as a spelling of an entry.
 * @param {Room} room
 */
function meanings(room) {
  const vote = room.views.find(({ can }) => can.includes("mean"))?.live?.vote;
  if (!vote) return null;
  const mean = (/** @type {string} */ text) => room.send("mean", { text });
  const typeOne = () =>
    openDialog((close) => {
      const box = textBox({
        "aria-label": say("rightSpelling"),
        placeholder: say("rightSpelling"),
        autofocus: true,
      });
      const send = (/** @type {string} */ text) => [mean(text), close()];
      return dialog(
        say("iMeant"),
        close,
        textForm("form.inline", send, box, el("button.primary", say("send"))),
      );
    });
  const quiet = { class: "quiet" };
  return el(
    "div.row",
    vote.meanings
      .filter((word) => word !== vote.meant)
      .map((word) => button(say("iMeantWord", { word }), () => mean(word), quiet)),
    vote.meant
      ? button(say("asTyped"), () => mean(""), quiet)
      : button(say("iMeant"), typeOne, quiet),
  );
}

/**
 * What came of a vote, and the offer to keep it.
 * @param {Room} room
 * @param {Live} live
 */
export function ruling(room, live) {
  if (!live.ruling) return null;
  const answer = (/** @type {boolean} */ keep) => () => room.send("remember", { keep });
  return el(
    "section.panel.centred.ruling",
    live.ruling.lines.map((line) => el("p", { dir: "auto" }, line)),
    live.ruling.remember_prompt &&
      room.can("remember") && [
        el("p.note", live.ruling.remember_prompt),
        el(
          "div.row",
          button(say("remember"), answer(true)),
          button(say("justThisOnce"), answer(false), { class: "quiet" }),
        ),
      ],
  );
}

/**
 * The words that someone here can still dispute.
 * @param {Room} room
 * @param {Live} live
 */
export function disputable(room, live) {
  const numbers = room.disputes.map(({ answer }) => answer);
  return live.round?.answers
    .filter(({ number }) => numbers.includes(number))
    .map((answer) => wordRow(room, live, answer));
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Live} live
 */
export function pauseScreen(room, view, live) {
  const gone = view.waiting_for?.seconds_left ? view.waiting_for : null;
  const title = gone
    ? say("waitingForPlayer", { name: gone.name })
    : say(live.ruling ? "votesAreIn" : "paused");
  return screenOf(
    gone ? "absence" : "pause",
    topBar(room, view),
    el(
      "div.stack.stopped",
      restingGlass(),
      el("h1.centred", { dir: "auto" }, title),
      !live.ruling && el("p.note.centred", say(gone ? "playerIsGone" : "boardIsHidden")),
      gone && countdown(room, gone.seconds_left),
      ruling(room, live),
      disputable(room, live),
      gone
        ? el("div.row", absenceButtons(room, gone))
        : command(room, "resume", say("resume"), "primary") || waitingForHost(view),
    ),
    !live.practice && pawnTracks(view, live, { lit: live.round?.turn }),
  );
}

/**
 * The question for the next person on this device who has yet to vote.
 * @param {Room} room
 * @param {Live} live
 * @param {Vote} vote
 */
function ballot(room, live, vote) {
  if (vote.word_prompt) {
    if (!room.can("give-word")) return el("p.centred", say("waitingForWord"));
    const box = textBox({
      "aria-label": vote.word_prompt,
      defaultValue: live.round?.answers[vote.dispute.answer]?.heard,
      "data-focus": true,
      placeholder: say("typeAWord"),
    });
    const give = (/** @type {string} */ text) => room.send("give-word", { text });
    return [
      el("p.centred", vote.word_prompt),
      textForm("form.inline", give, box, el("button.primary", say("send"))),
    ];
  }
  const question = vote.waiting.find(({ seat }) =>
    room.views.some((each) => each.live?.seat === seat),
  );
  const hasVoted = room.views.some((each) => typeof each.live?.vote?.own_vote === "boolean");
  if (!question) return hasVoted && el("p.centred", el("strong", say("voteIsIn")));
  const counts = live.round?.answers[vote.dispute.answer]?.counts;
  const cast = (/** @type {boolean} */ overturn) => () =>
    room.send("vote", { overturn }, question.seat);
  const [yes, no] = live.spoken
    ? [say("yes"), say("no")]
    : counts
      ? [say("yesStrike"), say("noKeep")]
      : [say("yesCount"), say("noRefuse")];
  return el(
    "div.stack.ballot",
    { key: question.seat },
    el("h2.centred", { dir: "auto" }, question.prompt),
    el(
      "div.row",
      button(yes, cast(true), { class: "primary" }),
      button(no, cast(false), { class: "primary" }),
    ),
  );
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Live} live
 * @param {Vote} vote
 */
export function voteScreen(room, view, live, vote) {
  const names = vote.waiting.map(({ seat }) => live.players[seat].name);
  const [category, ...facts] = vote.facts;
  return screenOf(
    "vote",
    topBar(room, view),
    el(
      "div.stack.stopped",
      restingGlass(),
      el("h1.centred", say(vote.on_honour ? "onYourHonour" : "disputeTitle")),
      el(
        "section.category-card.centred",
        vote.dispute.text && el("p.disputed", { dir: "auto" }, vote.dispute.text),
        facts.map((fact) => el("p", { dir: "auto" }, fact)),
        el("small", { dir: "auto" }, category),
      ),
      ballot(room, live, vote),
      meanings(room),
      el(
        "p.note.centred",
        { role: "status" },
        names.length > 0 && !live.practice && say("waitingForVotes", { names }),
      ),
      countdown(room, view.vote_seconds_left),
      command(room, "withdraw", say("withdraw"), "link"),
    ),
  );
}
