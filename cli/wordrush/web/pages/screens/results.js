// Between the rounds of a game, and its ending.

import { button } from "../../parts/controls.js";
import { el, screenOf } from "../../parts/dom.js";
import { byLetter, colourOf, mark, pawn } from "../../parts/pieces.js";
import { say } from "../../parts/say.js";
import { command, remark, topBar, waitingForHost } from "../frame.js";
import { pawnTracks } from "../pawns.js";
import { toneOf } from "../words.js";
import { disputable, offerToKeep, ruling } from "./stopped.js";

/** @import { Room } from "../room.js" */
/** @import { Game, Live, Round, Section, View } from "../views.js" */

const SCRAPS_OF_CONFETTI = 48;
const ON_THE_PODIUM = 3;

/** @param {Section} section */
export const sectionPanel = ({ title, lines, name }) =>
  el(
    "section.panel.section",
    { key: name },
    el("h2", title),
    lines.map((line) => el("p", { dir: "auto" }, line)),
  );

/** @param {Round} round */
export function missedPanel({ missed }) {
  const rows = Object.entries(missed ?? {});
  return (
    rows.length > 0 &&
    el(
      "section.panel.missed",
      el("h2", say("couldHaveSaid")),
      byLetter(rows.map(([letter, words]) => [letter, words.join(", ")])),
    )
  );
}

/** @param {Round} round */
function saidPanel({ answers, category }) {
  const chips = answers.map((answer) =>
    el(
      `li.${toneOf(answer)}`,
      { style: { "--colour": colourOf(answer.seat) } },
      mark(toneOf(answer), say(toneOf(answer))),
      el("bdi", (answer.counts ? answer.word : answer.text) || answer.letter),
    ),
  );
  return el(
    "section.panel",
    el("h2", { dir: "auto" }, category.title),
    chips.length ? el("ul.chips", chips) : el("p.note", say("nobodySaid")),
  );
}

export function confetti() {
  // Steps of the golden ratio scatter the scraps evenly, and the same way at each redraw.
  const scraps = Array.from({ length: SCRAPS_OF_CONFETTI }, (_, at) =>
    el("span", {
      style: { "--across": (at * 0.618) % 1, "--late": (at * 0.377) % 1, background: colourOf(at) },
    }),
  );
  return el("div.confetti", { "aria-hidden": true }, scraps);
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Game} game
 */
function nextRound(room, view, game) {
  return [
    game.next_up.map((line, at) => el(at ? "p.note.centred" : "p.centred", { dir: "auto" }, line)),
    command(room, "next", say(game.ends_next ? "seeWinner" : "nextRound"), "primary") ||
      waitingForHost(view),
  ];
}

/**
 * Before a round that no result leads up to, such as the first of a rematch.
 * @param {Room} room
 * @param {View} view
 * @param {Live} live
 * @param {Game} game
 */
export function readyScreen(room, view, live, game) {
  const oldest = (/** @type {number} */ starter) =>
    button(live.players[starter].name, () => room.send("choose-starter", { starter }));
  return screenOf(
    "ready",
    topBar(room, view),
    el(
      "div.stack.stopped",
      el("h1.centred", say("getReady")),
      pawnTracks(view, live, { lit: game.starter }),
      remark(live),
      room.can("choose-starter") &&
        el("section.panel", el("p", say("whoIsOldest")), el("div.row", game.tied.map(oldest))),
      nextRound(room, view, game),
    ),
  );
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Live} live
 * @param {Game} game
 * @param {Round} round
 */
export function resultScreen(room, view, live, game, round) {
  const { loss, why, pawn_move, sections = [] } = game.result ?? {};
  return screenOf(
    "result",
    topBar(room, view),
    el(
      "div.stack",
      el(
        "div.headline",
        el("p.eyebrow", why),
        el("h1", { dir: "auto" }, loss),
        el("p", { dir: "auto" }, pawn_move),
      ),
      pawnTracks(view, live, { lit: round.turn, moved: round.turn }),
      ruling(room, live),
      disputable(room, live),
      offerToKeep(room, live),
      remark(live),
      nextRound(room, view, game),
    ),
    el(
      "div.stack",
      saidPanel(round),
      missedPanel(round),
      sections.filter(({ name }) => name === "meanings").map(sectionPanel),
    ),
  );
}

/**
 * @param {Live} live
 * @param {number[]} standings
 */
function podium({ players }, standings) {
  const crown = el(
    "svg.crown",
    { viewBox: "0 0 30 18" },
    el("path", { d: "M4 17L1 4l8 5 6-8 6 8 8-5-3 13z" }),
  );
  const steps = standings
    .slice(0, ON_THE_PODIUM)
    .map((seat, place) =>
      el(
        "div",
        { style: { "--place": place } },
        el("div.figure", !place && crown, pawn(seat, Boolean(players[seat].bot))),
        el("bdi", players[seat].name),
        el("span.step", place + 1),
      ),
    );
  return el("div.podium", { "aria-hidden": true }, steps);
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Live} live
 * @param {NonNullable<Game["summary"]>} summary
 */
export function endingScreen(room, view, live, summary) {
  const [standings, ...moments] = summary.sections;
  const standing = (/** @type {string} */ line, /** @type {number} */ place) => {
    const seat = summary.standings[place];
    return el("li", pawn(seat, Boolean(live.players[seat].bot)), el("span", { dir: "auto" }, line));
  };
  const isWinner =
    room.names.length === 1 && room.names[0] === live.players[summary.standings[0]].name;
  return screenOf(
    "ending",
    topBar(room, view),
    confetti(),
    el(
      "div.stack",
      el(
        "div.headline",
        el("p.eyebrow", say(isWinner ? "youWin" : "gameOver")),
        el("h1", { dir: "auto" }, summary.headline),
      ),
      podium(live, summary.standings),
      el(
        "div.row",
        command(room, "rematch", say("rematch"), "primary") || waitingForHost(view),
        command(room, "lobby", say("changePlayers"), "quiet"),
      ),
    ),
    el(
      "div.stack",
      el(
        "section.panel",
        el("h2", standings.title),
        el("ol.standings", standings.lines.map(standing)),
      ),
      el("div.moments", moments.map(sectionPanel)),
    ),
  );
}
