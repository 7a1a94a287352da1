// Choosing everyone at once in the lobby, and its own settings.

import { choices, toggle } from "../../parts/controls.js";
import { say } from "../../parts/say.js";

/** @import { Room } from "../room.js" */
/** @import { Settings, View } from "../views.js" */

// One glass is all the time that a round has, so it is larger than one that is flipped.
export const GLASSES = [30, 60, 90, 120, 180, 300];
const USUAL_GLASS = { turns: 30, everyone: 60 };
const ROUNDS = [1, 2, 3, 5];

/** @param {{ mode: string }} chosen A view, or its settings. */
export const isClass = ({ mode }) => mode === "everyone";

/**
 * @param {Room} room
 * @param {View} view
 */
export function modeChoice(room, view) {
  const choose = (/** @type {keyof typeof USUAL_GLASS} */ mode) =>
    room.send("settings", { mode, glass: USUAL_GLASS[mode] });
  /** @type {[keyof typeof USUAL_GLASS, string][]} */
  const modes = [
    ["turns", say("takeTurns")],
    ["everyone", say("everyoneAtOnce")],
  ];
  const chosen = isClass(view) ? "everyone" : "turns";
  return room.can("settings") && choices(say("wayToPlay"), modes, chosen, choose);
}

/** @param {Settings} settings */
export const classRules = ({ rounds, whole_list }) =>
  [say("roundCount", { count: rounds }), say(whole_list ? "wholeList" : "letterCards")].join(" · ");

/**
 * @param {Room} room
 * @param {Settings} settings
 */
export function classSettings(room, settings) {
  const set = (/** @type {Partial<Settings>} */ changes) => room.send("settings", changes);
  const counts = [...new Set([...ROUNDS, settings.rounds])].sort((one, other) => one - other);
  return [
    toggle(
      say("wholeList"),
      settings.whole_list,
      (whole_list) => set({ whole_list }),
      say("wholeListHint"),
    ),
    choices(
      say("rounds"),
      counts.map((count) => [count, String(count)]),
      settings.rounds,
      (rounds) => set({ rounds }),
    ),
  ];
}
