// The screens on the way into a room, and on the way out.

import { button, languageSwitch } from "../../parts/controls.js";
import { el } from "../../parts/dom.js";
import { hourglass } from "../../parts/hourglass.js";
import { pawn } from "../../parts/pieces.js";
import { say } from "../../parts/say.js";
import { nameForm } from "../frame.js";
import { recall } from "../memory.js";
import { plainScreen } from "./home.js";

/** @import { Room } from "../room.js" */

/** @param {Room} room */
export function joinScreen(room) {
  const form = {
    label: say("join"),
    value: recall().name,
    error: room.joinError,
    isBusy: room.isJoining,
    isAlone: true,
  };
  return plainScreen(
    "join",
    say("joinRoom", { code: room.code }),
    el(
      "div.pawn-row",
      [0, 1, 2, 3, 4, 5].map((seat) => pawn(seat)),
    ),
    el(
      "section.panel",
      nameForm((name) => room.join(name), form),
    ),
    !room.key && el("a.button.back", { href: `#table=${room.code}` }, say("showTableHere")),
    languageSwitch(),
  );
}

export const connectingScreen = () =>
  plainScreen("connecting", say("connecting"), el("div.hero", hourglass(0.6, true)));

/**
 * @param {{ message: string, code?: string }} why
 * @param {() => unknown} enterAgain
 * @param {boolean} isTable
 */
export function exitScreen({ message, code }, enterAgain, isTable) {
  const isElsewhere = code === "replaced";
  return plainScreen(
    "exit",
    say(isElsewhere ? "openElsewhere" : "notInRoom"),
    el("p.centred", { role: "alert" }, message),
    isElsewhere
      ? button(say("playHere"), enterAgain, { class: "primary" })
      : el(
          "a.button.primary",
          { href: isTable ? "#table" : "#" },
          say(isTable ? "newRoom" : "typeAnotherCode"),
        ),
  );
}
