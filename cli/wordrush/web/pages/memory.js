// What this browser keeps between visits: a name, the owner's key, and its seats in recent rooms.

import { readStored, store } from "../parts/storage.js";

const KEY = "wordrush-party";
const VERSION = 1;
const MOST_ROOMS = 12;

/**
 * @typedef {{ type: string, id: string, text?: string, letter?: string }} Unsent
 * An answer that the server has not yet acknowledged.
 *
 * @typedef {{ token: string, unsent: Unsent[] }} StoredSeat
 *
 * @typedef {object} StoredRoom
 * @property {string} code
 * @property {boolean} isTable
 * @property {string} [key] The room's key, if this browser made the room.
 * @property {StoredSeat[]} seats
 *
 * @typedef {object} Memory
 * @property {number} version
 * @property {string} name The name that was last typed here.
 * @property {string} [ownersKey]
 * @property {StoredRoom[]} rooms The latest first.
 */

/** @type {Memory} All that there is, where the browser refuses to store anything. */
let latest = { version: VERSION, name: "", rooms: [] };

/** Reads afresh each time, since another tab may have written. */
export function recall() {
  const stored = readStored(KEY);
  const isWhole =
    stored?.version === VERSION &&
    Array.isArray(stored.rooms) &&
    stored.rooms.every((/** @type {StoredRoom} */ room) => Array.isArray(room?.seats));
  if (isWhole) latest = stored;
  return latest;
}

/** @param {Partial<Memory>} changes */
export function keep(changes) {
  latest = { ...recall(), ...changes };
  store(KEY, latest);
}

export const ownersKey = () => recall().ownersKey;

/**
 * @param {string} code
 * @param {boolean} isTable
 * @returns {StoredRoom}
 */
export function recallRoom(code, isTable) {
  const found = recall().rooms.find((room) => room.code === code && room.isTable === isTable);
  return found ?? { code, isTable, seats: [] };
}

/** @param {StoredRoom} room */
const allBut = ({ code, isTable }) =>
  recall().rooms.filter((room) => room.code !== code || room.isTable !== isTable);

/** @param {StoredRoom} room */
export const keepRoom = (room) => keep({ rooms: [room, ...allBut(room)].slice(0, MOST_ROOMS) });

/** @param {StoredRoom} room */
export const forgetRoom = (room) => keep({ rooms: allBut(room) });
