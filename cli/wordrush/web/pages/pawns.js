// The players, each with a pawn on the way from Start to black.

import { classesOf, el } from "../parts/dom.js";
import { colourOf, pawn } from "../parts/pieces.js";
import { say } from "../parts/say.js";

/** @import { Live, View } from "./views.js" */

const SPACES = ["start", "blue", "red", "black"];

/**
 * @param {View} view
 * @param {Live} live
 * @param {{ lit?: number, moved?: number }} seats The one to light up, and one whose pawn just moved.
 */
export function pawnTracks(view, live, { lit, moved }) {
  const tracks = live.players.map((player, seat) => {
    const isGone = view.members.some(
      ({ name, bot, connected, stand_in }) =>
        name === player.name && !connected && (!bot || stand_in),
    );
    const where = say(player.out ? "pawnOut" : "pawnOn", { space: player.space });
    return el(
      "li",
      {
        key: player.name,
        class: classesOf({ lit: seat === lit, moved: seat === moved, out: player.out }),
        style: { "--colour": colourOf(seat), "--space": player.losses },
      },
      el(
        "p",
        el("bdi", player.label),
        isGone ? el("small", say("away")) : player.sits_out && el("small", say("sitsOut")),
      ),
      el(
        "div.track",
        { role: "img", "aria-label": where },
        SPACES.map((space) => el(`span.${space}`)),
        el("div.walker", pawn(seat, Boolean(player.bot))),
      ),
    );
  });
  return el("ul.tracks", { "aria-label": say("players") }, tracks);
}
