// Choosing the screen for a room's latest view.

import { giveCues } from "../cues.js";
import { everyoneScreen } from "../everyone/screen.js";
import { followTaps, stopListening } from "../listening.js";
import { isSolo } from "../room.js";
import { connectingScreen, exitScreen, joinScreen } from "./joining.js";
import { lobbyScreen } from "./lobby.js";
import { recapScreen } from "./recap.js";
import { endingScreen, readyScreen, resultScreen } from "./results.js";
import { dropDraft, roundScreen } from "./round.js";
import { pauseScreen, voteScreen } from "./stopped.js";

/** @import { Room } from "../room.js" */

/**
 * @param {Room} room
 * @param {() => unknown} enterAgain
 */
export function roomScreen(room, enterAgain) {
  if (room.exit) stopListening();
  if (room.exit) return exitScreen(room.exit, enterAgain, room.isTable);
  const view = room.shown?.view;
  if (!view) {
    const isNew = !room.isTable && room.connections.every(({ token }) => !token);
    return isNew ? joinScreen(room) : connectingScreen();
  }
  giveCues(room);
  followTaps(room);
  const { live, everyone } = view;
  if (everyone) return everyoneScreen(room, view, everyone);
  if (!live) return isSolo(view) ? connectingScreen() : lobbyScreen(room, view);
  const { phase, round, vote, game, practice } = live;
  if (phase === "round" && round) return roundScreen(room, view, live, round);
  if (phase === "paused") return pauseScreen(room, view, live);
  if (vote) return voteScreen(room, view, live, vote);
  dropDraft();
  if (practice) return round ? recapScreen(room, view, live, practice, round) : connectingScreen();
  if (!game) return connectingScreen();
  if (phase === "over" && game.summary) return endingScreen(room, view, live, game.summary);
  return round ? resultScreen(room, view, live, game, round) : readyScreen(room, view, live, game);
}
