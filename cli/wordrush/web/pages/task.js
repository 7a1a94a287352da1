// What stands in place of the letter cards, in practice on a whole list or on its meanings.

import { el, ticking } from "../parts/dom.js";
import { say } from "../parts/say.js";
import { sandOf } from "./board.js";

/** @import { Room } from "./room.js" */
/** @import { Round, Task } from "./views.js" */

const LONG_TEXT = 40;

/**
 * @param {Room} room
 * @param {Round} round
 * @param {Task} task
 */
export function taskCard(room, round, { lead, text, progress }) {
  const timer = () => {
    const { seconds } = sandOf(round.glass, room.viewAge);
    return seconds !== null && el("span", { role: "timer" }, say("seconds", { count: seconds }));
  };
  const look = { id: "task", dir: "auto", class: text.length > LONG_TEXT && "long" };
  return el(
    "div.board.task",
    el("p", { "aria-live": "polite" }, el("small", lead), " ", el("strong", look, text)),
    el("p.spread", el("span", { id: "progress" }, progress), ticking(timer)),
  );
}
