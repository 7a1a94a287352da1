// Having the referee listen: the switch, the sound around each tap, and speaking in practice.

import { button } from "../parts/controls.js";
import { el, redraw } from "../parts/dom.js";
import { call, Remote } from "../parts/http.js";
import { say } from "../parts/say.js";
import { ownersKey } from "./memory.js";
import { Microphone } from "./microphone.js";
import { notify } from "./notices.js";
import { isSolo } from "./room.js";

/** @import { Room } from "./room.js" */
/** @import { Live, View } from "./views.js" */

const BEFORE_TAP_MS = 3000;
const AFTER_TAP_MS = 700;
const AROUND_PRESS_MS = 300;
const LONGEST_SPEECH_MS = 4000;
// After a mere press, this is how long a player has to say the word.
const AFTER_A_PRESS_MS = 2000;
const SHORTEST_HOLD_MS = 350;

/** @type {Remote<{ listens: boolean, here: boolean }>} */
const server = new Remote(() => call("v1/listening"));
/** @type {Microphone | null} */
let microphone = null;
let isOpening = false;
const taps = { seen: 0, lastAt: -Infinity };
/** @type {{ at: number, timer: number, begun: Promise<unknown> } | null} */
let speech = null;

function serverListens() {
  if (!server.attempt) server.load();
  return Boolean(server.value?.listens);
}

/** @param {Room} room */
const keyFor = (room) => room.key ?? ownersKey();

/** @param {Room} room */
const mayListen = (room) =>
  serverListens() && server.value?.here && isSecureContext && Boolean(keyFor(room));

export function stopListening() {
  microphone?.close();
  clearTimeout(speech?.timer);
  microphone = speech = null;
}

/** @param {unknown} error */
function whyNot(error) {
  const kind = error instanceof DOMException ? error.name : "";
  if (kind === "NotAllowedError") return say("microphoneRefused");
  return say(kind === "NotFoundError" ? "noMicrophone" : "microphoneFailed");
}

/** @param {Room} room */
async function flip(room) {
  if (isOpening) return;
  const lost = () => {
    stopListening();
    notify(say("microphoneFailed"));
  };
  if (microphone) stopListening();
  else {
    isOpening = true;
    try {
      microphone = await Microphone.open(lost);
      const view = room.shown?.view;
      if (!view) stopListening();
      else if (!view.live && !isSolo(view)) room.send("settings", { spoken: true });
    } catch (error) {
      notify(whyNot(error));
    }
    isOpening = false;
  }
  redraw();
}

/**
 * @param {Room} room
 * @param {string} path
 * @param {Int16Array<ArrayBuffer>} [body]
 */
async function post(room, path, body) {
  const headers = { Authorization: `Bearer ${keyFor(room)}` };
  try {
    const reply = await fetch(`v1/rooms/${room.code}/${path}`, { method: "POST", headers, body });
    // A 409 only says that play has moved on.
    if (!reply.ok && reply.status !== 409) notify((await reply.json()).error);
  } catch {
    notify(say("noAnswer"));
  }
}

/**
 * Sends the sound around each card that has been tapped since the last view, on any device.
 * @param {Room} room
 */
export function followTaps(room) {
  const answers = room.shown?.view?.live?.round?.answers ?? [];
  const tap = answers.slice(taps.seen).findLast(({ text, counts }) => counts && !text);
  taps.seen = answers.length;
  if (!tap) return;
  const at = performance.now();
  const start = Math.max(at - BEFORE_TAP_MS, Math.min(taps.lastAt + AFTER_TAP_MS / 2, at));
  taps.lastAt = at;
  setTimeout(async () => {
    const sound = await microphone?.between(start, at + AFTER_TAP_MS);
    if (sound) post(room, `sound?answer=${tap.number}`, sound);
  }, AFTER_TAP_MS);
}

/**
 * @param {Room} room
 * @param {number} wait In milliseconds.
 */
function endSpeechAfter(room, wait) {
  if (!speech) return;
  const { at, begun } = speech;
  clearTimeout(speech.timer);
  speech.timer = setTimeout(async () => {
    speech = null;
    redraw();
    const sound = await microphone?.between(at - AROUND_PRESS_MS, at + LONGEST_SPEECH_MS);
    await begun;
    post(room, "sound", sound);
  }, wait);
}

/**
 * In practice: hold it while speaking, or press it and then speak.
 * @param {Room} room
 * @param {Live} live
 */
function speakButton(room, live) {
  const press = () => {
    if (speech) return;
    speech = { at: performance.now(), timer: 0, begun: post(room, "speaking") };
    endSpeechAfter(room, LONGEST_SPEECH_MS);
    redraw();
  };
  const release = () => {
    const wasHeld = speech && performance.now() - speech.at > SHORTEST_HOLD_MS;
    endSpeechAfter(room, wasHeld ? AROUND_PRESS_MS : AFTER_A_PRESS_MS);
  };
  const onPointerDown = (/** @type {PointerEvent} */ down) => {
    /** @type {Element} */ (down.currentTarget).setPointerCapture(down.pointerId);
    press();
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ down) =>
    [" ", "Enter"].includes(down.key) && !down.repeat && press();
  const click = () => {
    press(); // A screen reader clicks without pressing.
    release();
  };
  const attributes = { class: speech ? "speak on" : "speak", onPointerDown, onKeyDown };
  return (
    !live.practice?.is_daily &&
    button(say(speech ? "speakNow" : "holdToSpeak"), click, { ...attributes, key: "speak" })
  );
}

/**
 * The switch in the top bar, which also shows that the microphone is on.
 * @param {Room} room
 * @param {View} view
 */
export function listenButton(room, view) {
  const isLobby = !view.live && view.mode === "turns";
  const isOfUse = microphone || isLobby || view.live?.spoken || isSolo(view);
  const attributes = { class: microphone ? "listen on" : "listen", key: "listen" };
  return (
    mayListen(room) &&
    isOfUse &&
    button(say(microphone ? "listening" : "listen"), () => flip(room), attributes)
  );
}

/**
 * What goes under the board: the button to speak, or why this device has none.
 * @param {Room} room
 * @param {Live} live
 */
export function listeningControls(room, live) {
  if (microphone) return live.practice && speakButton(room, live);
  if (!serverListens() || mayListen(room) || !(live.spoken || live.practice)) return null;
  return el("p.note.centred", say(live.practice ? "speakAtComputer" : "computerListens"));
}
