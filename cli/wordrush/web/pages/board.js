// The letter cards, with the hourglass standing on one of them.

import { button } from "../parts/controls.js";
import { classesOf, el, ticking } from "../parts/dom.js";
import { hourglass } from "../parts/hourglass.js";
import { say } from "../parts/say.js";

/** @import { Room } from "./room.js" */
/** @import { Glass, Live, Round } from "./views.js" */
/** @typedef {Pick<Round, "glass" | "cards" | "letters" | "covered" | "said">} Cards */

const COLUMNS = 5;
const LOW_SECONDS = 5;

/**
 * The glass as it is to be drawn, some time after the server described it. The server alone says
 * when it has run out.
 * @param {Glass} glass
 * @param {number} age In seconds.
 */
export function sandOf(glass, age) {
  const run = glass.running ? age : 0;
  const share = Math.max(0, glass.sand - glass.rate * run) / glass.capacity;
  const seconds =
    glass.seconds_left === null ? null : Math.max(0, Math.ceil(glass.seconds_left - run));
  return { share, seconds, isLow: seconds !== null && seconds <= LOW_SECONDS };
}

/**
 * @param {Room} room
 * @param {Cards} round
 * @param {number} place
 */
function card(room, round, place) {
  const letter = round.letters?.[place];
  const [isCovered, style] = [place === round.covered, { "--at": place }];
  if (!letter)
    return el("li", { style }, el("span.tile.back", el("span.unseen", say("hiddenCard"))));
  const label = isCovered ? say("coveredCard", { letter }) : letter;
  const face = { class: classesOf({ tile: true, covered: isCovered }), "aria-label": label };
  const tap = () => room.unsent.length || room.answer({ type: "tap", letter });
  const drawn = room.can("tap")
    ? button(el("span", letter), tap, { ...face, disabled: isCovered })
    : el("span", { ...face, role: "img" }, el("span", letter));
  return el("li", { style }, drawn);
}

/**
 * The first place on the board is the glass's own. It shows the seconds that are left.
 * @param {Room} room
 * @param {Pick<Live, "practice">} live
 * @param {Cards} round
 */
export function board(room, live, round) {
  const sand = () => sandOf(round.glass, room.viewAge);
  const place = (round.covered ?? -1) + 1;
  const style = { "--column": place % COLUMNS, "--row": Math.floor(place / COLUMNS) };
  const seconds = () => {
    const { seconds: left, isLow } = sand();
    const label = left === null ? say("untimed") : say("secondsLeft", { count: left });
    const attributes = {
      class: classesOf({ low: isLow, long: String(left).length === 3 }),
      role: "timer",
      "aria-label": label,
    };
    return el("span.seconds", attributes, left ?? "∞");
  };
  const glass = () => {
    const { share, isLow } = sand();
    const isRunning = round.glass.running && !room.isAway;
    return el("div.sway", { class: isLow && isRunning && "low" }, hourglass(share, isRunning));
  };
  // A new key for each word starts the animation again. In practice the glass isn't flipped.
  const motion = { key: round.said.length, class: place > 0 && (live.practice ? "hops" : "flips") };
  return el(
    "div.board",
    el(
      "ul.cards",
      { "aria-label": say("letterCards") },
      el("li.stand", { class: !place && "taken" }, ticking(seconds)),
      Array.from({ length: round.cards }, (_, each) => card(room, round, each)),
    ),
    el("div.glass-place", { style }, el("div", motion, ticking(glass))),
  );
}

/** The glass laid on its side, as the rules have it while the sand is stopped. */
export const restingGlass = () => el("div.resting-glass", hourglass(0.5, false));
