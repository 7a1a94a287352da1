// What a player hears and feels when the game changes, and what a screen reader says.

import { say } from "../parts/say.js";
import { play } from "../parts/sound.js";
import { sandOf } from "./board.js";
import { isClass } from "./everyone/options.js";
import { closeDialog, notify } from "./notices.js";
import { toneOf } from "./words.js";

/** @import { Room } from "./room.js" */
/** @import { View } from "./views.js" */

const LAST_SECONDS = 5;
const TURN_BUZZ_MS = [120, 60, 120];

/** @type {View | null} */
let before = null;
let [hadTurn, tickedAt] = [-1, 0];

/**
 * Compares the room with how it was when last drawn.
 * @param {Room} room
 */
export function giveCues(room) {
  const view = room.shown?.view ?? null;
  if (!view || view === before) return;
  const [live, was] = [view.live, before?.live];
  const turn = live?.phase === "round" && room.atTurn ? (live.seat ?? -1) : -1;
  if (view.notice && view.notice !== before?.notice) notify(view.notice);
  if (before && live?.phase !== was?.phase) {
    closeDialog();
    if (live?.phase === "round" && was?.phase !== "paused") play("deal");
    if (live?.phase === "vote") play("vote");
    if (live?.phase === "result") play(live.practice?.recap?.is_best ? "won" : "lost");
    if (live?.phase === "over") play("won");
  } else if (live?.round && live.round.answers.length > (was?.round?.answers.length ?? Infinity)) {
    const [answer] = live.round.answers.slice(-1);
    if (room.isTable || room.names.includes(live.players[answer.seat].name)) play(toneOf(answer));
  } else if (before && view.members.length > before.members.length) {
    if (room.isTable || !isClass(view)) play("joined");
  }

  if (turn >= 0 && turn !== hadTurn && !live?.practice) {
    closeDialog();
    play("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(TURN_BUZZ_MS);
  }
  document.title = turn >= 0 && !live?.practice ? say("yourTurn") : say("gameName");
  [before, hadTurn] = [view, turn];
}

/**
 * Ticks through the last seconds, on the table and on the phone whose turn it is.
 * @param {Room} room
 */
export function tickLastSeconds(room) {
  const { live, everyone } = room.shown?.view ?? {};
  const glass = (live?.round ?? everyone?.board)?.glass;
  if (!glass?.running || !(room.isTable || room.atTurn)) return;
  const { seconds } = sandOf(glass, room.viewAge);
  if (seconds && seconds <= LAST_SECONDS && seconds !== tickedAt) play("tick");
  tickedAt = seconds ?? 0;
}

export function forgetCues() {
  [before, hadTurn, document.title] = [null, -1, say("gameName")];
}
