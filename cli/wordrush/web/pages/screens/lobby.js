// Before a game: how to join, who has, and what will be played.

import { button, dialog, icon } from "../../parts/controls.js";
import { el, screenOf, ticking } from "../../parts/dom.js";
import { logo, pawn } from "../../parts/pieces.js";
import { say } from "../../parts/say.js";
import { classRules, isClass, modeChoice } from "../everyone/options.js";
import { addPersonHere, command, howToPlay, invite, topBar, waitingForHost } from "../frame.js";
import { categories } from "../history.js";
import { connectionHelp, invitation } from "../invitation.js";
import { openDialog } from "../notices.js";
import { categoriesLabel, openBots, openCategories, openSeat, openSettings } from "./settings.js";

/** @import { Room } from "../room.js" */
/** @import { Member, View } from "../views.js" */

const SEATS_DRAWN = 6;
const HELP_AFTER_SECONDS = 25;

/**
 * @param {Room} room
 * @param {View} view
 * @param {Member} member
 * @param {number} place
 */
function seat(room, view, member, place) {
  const { name, bot, handicap, connected, seated } = member;
  const tags = [
    room.names.includes(name) && say(room.isTable ? "here" : "you"),
    member.host && say("host"),
    bot && say(`${/** @type {"easy" | "medium" | "hard"} */ (bot)}Bot`),
    handicap !== 1 && say("times", { times: handicap }),
    member.spelling === "lenient" && say("lenient"),
    !seated && say("watching"),
    !connected && !bot && say("away"),
  ];
  const face = [
    pawn(seated ? place : -1, Boolean(bot)),
    el("span", el("bdi", name), " ", el("small", tags.filter(Boolean).join(" · "))),
  ];
  const drawn = room.can("player")
    ? button(face, () => openSeat(room, name), { class: "seat" })
    : el("div.seat", face);
  return el("li", { key: name }, drawn);
}

/**
 * @param {Room} room
 * @param {View} view
 */
function players(room, view) {
  const empty = Array.from({ length: Math.max(0, SEATS_DRAWN - view.members.length) }, () =>
    el("li.wide-only", { "aria-hidden": true }, el("div.vacancy", pawn(-1))),
  );
  return el(
    "section.panel.players",
    el(
      "div.spread",
      el("h2", isClass(view) ? say("playerCount", { count: view.members.length }) : say("players")),
      view.locked && el("p.note.row", icon("lock"), say("locked")),
    ),
    el(
      "ul.seats",
      { "aria-live": "polite", class: view.members.length > SEATS_DRAWN && "crowd" },
      view.members.map((member, place) => seat(room, view, member, place)),
      empty,
    ),
    el(
      "div.row",
      room.can("add-bot") &&
        button([icon("plus"), say("addBot")], () => openBots(room), { class: "quiet" }),
      !isClass(view) &&
        button([icon("plus"), say("addPersonHere")], () => addPersonHere(room), { class: "quiet" }),
    ),
  );
}

/**
 * @param {Room} room
 * @param {View} view
 */
function plan(room, view) {
  const { settings } = view;
  if (settings.categories.length && !categories.all.attempt) categories.all.load();
  const rules = [
    isClass(settings)
      ? classRules(settings)
      : say(settings.scoring === "quick" ? "quickGame" : "lastStanding"),
    say("seconds", { count: settings.glass }),
    !isClass(settings) && settings.spoken && say("spoken"),
  ];
  /** @type {(title: string, value: string, change: (room: Room) => void) => import("../../parts/dom.js").Drawn} */
  const part = (title, value, change) => {
    const face = [el("small", title), " ", el("strong", { dir: "auto" }, value)];
    return room.can("settings")
      ? button(face, () => change(room), { class: "door" })
      : el("p.door.panel", face);
  };
  return el(
    "div.doors",
    part(say("categories"), categoriesLabel(view), openCategories),
    part(say("settings"), rules.filter(Boolean).join(" · "), openSettings),
  );
}

/**
 * The rules fill the wait. If no phone has come for a while, the help takes their place.
 * @param {Room} room
 * @param {View} view
 */
function welcome(room, view) {
  const noPhone = view.members.every(({ name, bot }) => bot || room.names.includes(name));
  const openHelp = () =>
    openDialog((close) => dialog(say("cannotConnect"), close, connectionHelp(room)));
  const below = () =>
    noPhone && room.viewAge > HELP_AFTER_SECONDS
      ? el("section.panel.help", el("h2", say("noPhoneYet")), connectionHelp(room))
      : [howToPlay(view), button(say("cannotConnect"), openHelp, { class: "link" })];
  return el("div.stack.welcome", el("h1", logo()), invitation(room), ticking(below));
}

/**
 * @param {Room} room
 * @param {View} view
 */
export function lobbyScreen(room, view) {
  const heading = el(
    "div.spread.wraps",
    el("h1", say("roomCode", { code: room.code })),
    button(say("invite"), () => invite(room)),
  );
  const notReady = room.can("settings")
    ? el("p.note.centred.waiting-for", say("waitingForPlayers"))
    : waitingForHost(view);
  return screenOf(
    "lobby",
    topBar(room, view),
    room.isTable
      ? welcome(room, view)
      : el("div.stack.welcome", heading, el("div.wide-only", invitation(room), howToPlay(view))),
    el(
      "div.stack",
      players(room, view),
      modeChoice(room, view),
      plan(room, view),
      (view.members.length > 0 &&
        command(room, "start", say("startTheGame"), "primary", { wait: true })) ||
        notReady,
      !room.isTable && el("section.panel.narrow-only", el("h2", say("howToPlay")), howToPlay(view)),
    ),
  );
}
