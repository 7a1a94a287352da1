// Choosing the screen, and the sounds, while everyone plays at once.

import { play } from "../../parts/sound.js";
import { closeDialog } from "../notices.js";
import { readyScreen, resultScreen, rulingScreen } from "./results.js";
import { roundScreen } from "./round.js";

/** @import { Room } from "../room.js" */
/** @import { View } from "../views.js" */
/** @import { Everyone } from "./views.js" */

const SOUNDS = /** @type {const} */ ({ round: "deal", vote: "vote", result: "turn", over: "won" });

/** @type {Everyone | null} */
let before = null;

/**
 * Forty phones in one room stay silent, apart from the host's.
 * @param {Room} room
 * @param {View} view
 * @param {Everyone} game
 */
function giveCues(room, view, game) {
  const { phase } = game;
  if (phase !== before?.phase) {
    closeDialog();
    const isNews = phase !== "ready" && phase !== "paused" && before?.phase !== "paused";
    if (before && isNews && (room.isTable || view.is_host)) play(SOUNDS[phase]);
  }
  before = game;
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Everyone} shown
 */
export function everyoneScreen(room, view, shown) {
  giveCues(room, view, shown);
  // A table page on which someone has joined has their seat's view too.
  const player = room.connections.find((each) => typeof each.view?.everyone?.seat === "number");
  const own = player?.view?.everyone;
  const game = own ? { ...shown, seat: own.seat, answers: own.answers, done: own.done } : shown;
  if (game.board) return roundScreen(room, view, game, game.board, player);
  if (game.phase === "vote") return rulingScreen(room, view, game);
  return game.result ? resultScreen(room, view, game, game.result) : readyScreen(room, view, game);
}
