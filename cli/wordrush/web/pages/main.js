// The party's page. The address says where it is: #room=CODE is a player's place, #table=CODE the
// shared screen, and either without a code makes a new room.

import { problem } from "../parts/controls.js";
import { mount, redraw } from "../parts/dom.js";
import { asServerError } from "../parts/http.js";
import { say } from "../parts/say.js";
import { forgetCues, tickLastSeconds } from "./cues.js";
import { fitAboveKeyboard, keepAwake } from "./device.js";
import { classesScreen, loadClasses, reportScreen } from "./everyone/report.js";
import { loadStats, party } from "./history.js";
import { stopListening } from "./listening.js";
import { keep, keepRoom, recallRoom } from "./memory.js";
import { closeDialog, notices, openedDialog } from "./notices.js";
import { makeRoom, Room } from "./room.js";
import { homeScreen, plainScreen, soloScreen, statsScreen } from "./screens/home.js";
import { roomScreen } from "./screens/in-room.js";
import { connectingScreen } from "./screens/joining.js";
import { loadPacks, packsScreen } from "./screens/packs.js";

const TICK_MS = 200;

/** @type {Room | null} */
let room = null;
let address = new URLSearchParams();
const making = { error: "", isBusy: false };

/**
 * @param {object} settings
 * @param {boolean} isTable
 * @param {string} [name] Joins at once under this name.
 */
async function begin(settings, isTable, name) {
  if (making.isBusy) return;
  const from = location.hash;
  Object.assign(making, { error: "", isBusy: true });
  redraw();
  try {
    const code = await makeRoom(settings, isTable);
    if (location.hash !== from) return;
    history.replaceState(null, "", `#${isTable ? "table" : "room"}=${code}`);
    followAddress();
    if (name) room?.join(name);
  } catch (error) {
    making.error = asServerError(error).message;
  } finally {
    making.isBusy = false;
    redraw();
  }
}

/** Keys are stored and taken out of the address, where a TV would show them to everyone. */
function takeKeys() {
  const [owner, key, table] = ["owner", "key", "table"].map((field) => address.get(field));
  if (owner) keep({ ownersKey: owner });
  if (key && table) keepRoom({ ...recallRoom(table, true), key });
  if (!owner && !key && !address.has("language")) return;
  address.delete("language");
  address.delete("owner");
  address.delete("key");
  history.replaceState(null, "", `#${address}`);
}

function followAddress() {
  address = new URLSearchParams(location.hash.slice(1));
  takeKeys();
  room?.close();
  closeDialog();
  forgetCues();
  stopListening();
  making.error = "";
  const isTable = address.has("table");
  const code = address
    .get(isTable ? "table" : "room")
    ?.trim()
    .toUpperCase();
  room = code ? new Room(code, isTable) : null;
  if (code === "") begin({}, isTable);
  if (address.has("stats")) loadStats();
  loadClasses(address);
  if (address.has("packs")) loadPacks();
  redraw();
}

function currentScreen() {
  if (room) return roomScreen(room, followAddress);
  if (address.has("room") || address.has("table")) {
    return making.error
      ? plainScreen("failed", say("noRoomMade"), problem(making.error, followAddress))
      : connectingScreen();
  }
  for (const kind of /** @type {const} */ (["daily", "practice"])) {
    if (address.has(kind))
      return soloScreen(kind, (name, settings) => begin(settings, false, name), making);
  }
  if (address.has("packs")) return packsScreen((settings) => begin(settings, true), making.error);
  if (address.has("classes")) return classesScreen();
  if (address.has("class")) return reportScreen();
  return address.has("stats") ? statsScreen() : homeScreen();
}

function followVisibility() {
  if (document.hidden) return room?.sleep();
  room?.wake();
  if (room) keepAwake();
}

addEventListener("hashchange", followAddress);
addEventListener("online", followVisibility);
addEventListener("pointerup", () => room && keepAwake());
document.addEventListener("visibilitychange", followVisibility);
setInterval(() => room && tickLastSeconds(room), TICK_MS);
fitAboveKeyboard();
party.load();
mount(() => [
  currentScreen(),
  notices(
    room?.isAway
      ? say("reconnecting")
      : (room?.shown?.view?.live ?? room?.shown?.view?.everyone)?.trouble,
  ),
  openedDialog(),
]);
followAddress();
