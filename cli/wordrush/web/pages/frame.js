// What the screens of a room have in common: the bar at the top, the menu, and small parts.

import {
  button,
  dialog,
  iconButton,
  languageSwitch,
  problem,
  textBox,
  textForm,
  toggle,
} from "../parts/controls.js";
import { el } from "../parts/dom.js";
import { logo } from "../parts/pieces.js";
import { say } from "../parts/say.js";
import { muteButton } from "../parts/sound.js";
import { isClass } from "./everyone/options.js";
import { invitation } from "./invitation.js";
import { listenButton } from "./listening.js";
import { openDialog } from "./notices.js";
import { isSolo } from "./room.js";

/** @import { Children } from "../parts/dom.js" */
/** @import { Room } from "./room.js" */
/** @import { Live, View } from "./views.js" */

/**
 * A button for a command, drawn only while the server would take it.
 * @param {Room} room
 * @param {string} type
 * @param {Children} label
 * @param {string} [look]
 * @param {object} [fields]
 */
export function command(room, type, label, look, fields) {
  return room.can(type) && button(label, () => room.send(type, fields), { class: look, key: type });
}

/**
 * What the host can do about a player whose turn it is, and who is gone.
 * @param {Room} room
 * @param {{ name: string }} gone
 */
export const absenceButtons = (room, { name }) => [
  command(room, "seat-bot", say("seatBot"), "", { name }),
  command(room, "skip", say("skipPlayer", { name })),
];

/** @param {Live} live */
export const remark = (live) => el("p.remark", { role: "status", dir: "auto" }, live.remark);

/** @param {View} view */
export const waitingForHost = (view) =>
  el(
    "p.note.centred.waiting-for",
    view.host ? say("waitingForHost", { name: view.host }) : say("waitingForTable"),
  );

/**
 * @param {(name: string) => unknown} action
 * @param {{ label: string, value?: string, error?: string, isBusy?: boolean, isAlone?: boolean }} form
 * With `isAlone` it is all that its screen asks, so it takes the focus.
 */
export function nameForm(action, { label, value, error, isBusy, isAlone }) {
  const box = textBox({
    defaultValue: value,
    maxLength: 24,
    autocapitalize: "words",
    autofocus: isAlone,
    "data-focus": isAlone || undefined,
  });
  return textForm(
    "form.stack",
    action,
    el("label.field", el("span.eyebrow", say("yourName")), box),
    error && problem(error),
    el("button.primary", isBusy ? say("joining") : label),
  );
}

/** @param {Room} room */
export function addPersonHere(room) {
  const { length } = room.names;
  room.joinError = "";
  openDialog((close) => {
    if (room.names.length > length) return close();
    const form = {
      label: say("join"),
      error: room.joinError,
      isBusy: room.isJoining,
      isAlone: true,
    };
    return dialog(
      say("addPersonHere"),
      close,
      el("p.note", say("addPersonHint")),
      nameForm((name) => room.join(name), form),
    );
  });
}

/** @param {Room} room */
export const invite = (room) =>
  openDialog((close) => dialog(say("invite"), close, invitation(room)));

/**
 * @param {Room} room
 * @param {View} view
 */
function hostTools(room, view) {
  const others = view.members.filter(({ name, bot }) => !bot && !room.names.includes(name));
  const remove = (/** @type {string} */ name) =>
    confirm(say("confirmRemove", { name })) && room.send("remove", { name });
  const abandon = () =>
    (view.phase === "over" || confirm(say("confirmAbandon"))) && room.send("lobby");
  return [
    room.can("lock") &&
      toggle(say("lock"), view.locked, (locked) => room.send("lock", { locked }), say("lockHint")),
    room.can("lobby") && button(say("changePlayers"), abandon, { class: "quiet" }),
    room.can("remove") &&
      view.phase !== "lobby" &&
      el(
        "div.row",
        others.map(({ name }) =>
          button(say("removePlayer", { name }), () => remove(name), { class: "quiet" }),
        ),
      ),
  ];
}

/** @param {Room} room */
function openMenu(room) {
  const leave = () => {
    const view = room.shown?.view;
    const isMidGame = room.hasSeat && view?.live?.game && view.live.phase !== "over";
    if (isMidGame && !confirm(say("confirmLeave"))) return;
    const isInClass = view?.everyone && view.phase !== "over";
    if (isInClass && !confirm(say(view.is_host ? "confirmHostLeaves" : "confirmLeave"))) return;
    room.leave();
    location.hash = "";
  };
  openDialog((close) => {
    const view = room.shown?.view;
    if (!view) return close();
    return dialog(
      isSolo(view) ? say("menu") : say("roomCode", { code: room.code }),
      close,
      !isSolo(view) && [
        button(say("invite"), () => invite(room)),
        !isClass(view) && button(say("addPersonHere"), () => addPersonHere(room)),
        hostTools(room, view),
      ],
      button(say("howToPlay"), () =>
        openDialog((shut) => dialog(say("howToPlay"), shut, howToPlay(view))),
      ),
      languageSwitch(),
      button(say(isSolo(view) ? "quit" : "leave"), leave, { class: "quiet" }),
    );
  });
}

/** @param {View} view */
export function howToPlay(view) {
  const many = view.settings.whole_list ? "ruleMany" : "ruleManyWithLetters";
  const steps = isClass(view)
    ? /** @type {const} */ ([many, "ruleUnseen", "rulePoints"])
    : /** @type {const} */ (["ruleWord", "ruleFlip", "ruleLose"]);
  return el(
    "ol.steps",
    steps.map((step, at) => el("li", el("span.tile", { "aria-hidden": true }, at + 1), say(step))),
  );
}

function fullscreenButton() {
  const flip = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    document.fullscreenEnabled &&
    iconButton("fullscreen", say("fullscreen"), flip, { class: "round wide-only" })
  );
}

/**
 * @param {Room} room
 * @param {View} view
 */
export function topBar(room, view) {
  const { game, practice } = view.live ?? {};
  const { number = 0, rounds = 0 } = view.everyone ?? {};
  const stage = game
    ? say("roundAndScoring", { number: game.number, scoring: game.scoring_title })
    : (practice?.title ?? (number > 0 && say("roundOf", { number, rounds })));
  return el(
    "header.top-bar",
    { key: "top-bar" },
    logo(),
    el("p.eyebrow.stage", stage),
    (view.live || view.everyone) &&
      !isSolo(view) &&
      el("p.eyebrow.wide-only", say("roomCode", { code: room.code })),
    el(
      "div.tools",
      listenButton(room, view),
      room.can("pause") &&
        iconButton("pause", say("pause"), () => room.send("pause"), { class: "round pause" }),
      muteButton(),
      room.isTable && fullscreenButton(),
      iconButton("menu", say("menu"), () => openMenu(room)),
    ),
  );
}
