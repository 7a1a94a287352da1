// The game's sounds, made on the spot so that there are no files to load.

import { iconButton } from "./controls.js";
import { redraw } from "./dom.js";
import { say } from "./say.js";
import { readStored, store } from "./storage.js";

const KEY = "wordrush-sound";
const VERSION = 1;

// Each note is its semitones above middle C, its start and its length in seconds.
// prettier-ignore
const TUNES = {
  accepted: [[16, 0, 0.15], [23, 0.08, 0.3]],
  unsure: [[16, 0, 0.15], [18, 0.12, 0.3]],
  refused: [[-5, 0, 0.16], [-8, 0.12, 0.28]],
  turn: [[19, 0.2, 0.15], [24, 0.3, 0.15], [28, 0.4, 0.45]],
  tick: [[26, 0, 0.05]],
  joined: [[12, 0, 0.12], [19, 0.08, 0.25]],
  deal: [[7, 0, 0.1], [12, 0.07, 0.1], [16, 0.14, 0.1], [19, 0.21, 0.3]],
  vote: [[0, 0, 0.08], [0, 0.16, 0.08], [0, 0.32, 0.14]],
  lost: [[7, 0, 0.25], [6, 0.22, 0.25], [5, 0.44, 0.25], [4, 0.66, 0.8]],
  won: [
    [7, 0, 0.15], [12, 0.14, 0.15], [16, 0.28, 0.15], [19, 0.42, 0.3], [16, 0.72, 0.15],
    [12, 0.88, 1.3], [16, 0.88, 1.3], [19, 0.88, 1.3], [24, 0.88, 1.3],
  ],
};

let muted = readStored(KEY)?.muted === true;
/** @type {AudioContext | undefined} */
let audio;

// A browser allows sound only once the page has been touched.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => {
    if (muted) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (muted || !audio) return;
  for (const [semitones, delay, length] of TUNES[tune]) {
    const [start, frequency] = [audio.currentTime + delay, 261.63 * 2 ** (semitones / 12)];
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

export function muteButton() {
  const flip = () => {
    muted = !muted;
    const record = { version: VERSION, muted };
    store(KEY, record);
    if (!muted) audio ??= new AudioContext();
    play("joined");
    redraw();
  };
  return iconButton(muted ? "muted" : "sound", say("mute"), flip, { "aria-pressed": muted });
}
