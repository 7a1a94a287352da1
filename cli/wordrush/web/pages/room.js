// This device's place in a room: a connection for each person on it, and one if it is the table.

import { redraw } from "../parts/dom.js";
import { asServerError, call, Remote } from "../parts/http.js";
import { say } from "../parts/say.js";
import { Connection } from "./connection.js";
import { loadStats } from "./history.js";
import { forgetRoom, keep, keepRoom, ownersKey, recallRoom } from "./memory.js";
import { notify } from "./notices.js";

/** @import { Dispute, View } from "./views.js" */

/** @param {View} view */
export const isSolo = (view) => ["practice", "daily", "weak", "meanings"].includes(view.mode);

/**
 * @param {object} settings
 * @param {boolean} isTable
 * @returns {Promise<string>} The new room's code.
 */
export async function makeRoom(settings, isTable) {
  const { code, key } = await call("v1/rooms", { body: settings, key: ownersKey() });
  keepRoom({ code, isTable, key, seats: [] });
  return code;
}

export class Room {
  /** @type {Connection[]} */
  connections = [];
  /** @type {{ message: string, code?: string } | null} Why this device is no longer in the room. */
  exit = null;
  joinError = "";
  /** @type {string | undefined} */
  phase;

  /**
   * @param {string} code
   * @param {boolean} isTable
   */
  constructor(code, isTable) {
    this.code = code;
    this.isTable = isTable;
    const { key, seats } = recallRoom(code, isTable);
    this.key = key;
    /** @type {Remote<{ links: string[] }>} */
    this.details = new Remote(async () => {
      try {
        return await call(`v1/rooms/${encodeURIComponent(code)}`);
      } catch (error) {
        const { status, message } = asServerError(error);
        if (status === 404) this.end({ message, code: "no-room" });
        throw error;
      }
    });
    this.details.load();
    this.connections = seats.map((seat) => new Connection(code, {}, this, seat));
    if (isTable && !seats.length)
      this.connections = [new Connection(code, { table: true, key }, this)];
  }

  /** @param {string} name */
  join(name) {
    if (this.isJoining) return;
    const [first] = this.connections;
    if (!first) keep({ name });
    const hello = first ? { name, beside: first.token } : { name, key: this.key };
    this.joinError = "";
    this.connections.push(new Connection(this.code, hello, this));
    redraw();
  }

  close() {
    this.details.clear();
    for (const connection of this.connections.splice(0)) connection.close();
  }

  /** A phone that is locked in a round says so at once, so that the game waits for it. */
  sleep() {
    const view = this.shown?.view;
    if (this.isTable || view?.live?.phase !== "round") return;
    if (isSolo(view)) this.send("pause");
    else for (const connection of this.connections) connection.sleep();
  }

  wake() {
    for (const connection of this.connections) connection.wake();
  }

  leave() {
    for (const connection of this.connections) connection.send({ type: "leave" });
    forgetRoom(recallRoom(this.code, this.isTable));
    this.close();
  }

  /** @param {{ message: string, code?: string }} why */
  end(why) {
    // A tab that took over the seat needs what is stored.
    if (why.code !== "replaced") forgetRoom(recallRoom(this.code, this.isTable));
    this.exit = why;
    this.close();
    redraw();
  }

  // What the connections report

  changed() {
    const view = this.shown?.view;
    // Solo play has no lobby, and its history is drawn in each recap.
    if (view && view.phase !== this.phase && isSolo(view)) {
      if (!view.live) this.send("start");
      if (view.live?.practice?.recap && view.has_owner) loadStats();
    }
    this.phase = view?.phase;
    redraw();
  }

  mustStore() {
    const joined = this.connections.filter(({ token }) => token);
    const seats = joined.map(({ token, unsent }) => ({ token, unsent }));
    keepRoom({ code: this.code, isTable: this.isTable, key: this.key, seats });
  }

  /** @param {Connection} from */
  dropped(from) {
    // A socket can't tell a room that is gone from a server that is away.
    if (from.failures % 4 === 2) this.details.load();
    redraw();
  }

  /**
   * @param {Connection} from
   * @param {{ message: string, code?: string }} error
   */
  refused(from, error) {
    const isRemoved = error.code === "removed";
    if (error.code === "no-room" || error.code === "replaced") return this.end(error);
    if (from.hasJoined && !isRemoved) return notify(error.message);
    // A member who is turned away for the moment tries again when the socket closes.
    if (from.token && !isRemoved && error.code !== "bad-token") return notify(error.message);
    if (error.code === "bad-key") this.key = undefined; // It was for an earlier room with this code.
    from.close();
    this.connections = this.connections.filter((each) => each !== from);
    if (!this.connections.length && (isRemoved || this.isTable)) return this.end(error);
    this.mustStore();
    if (isRemoved) return notify(error.message);
    this.joinError = error.message;
    redraw();
  }

  // What the screens ask

  get isJoining() {
    return this.connections.some(({ token }) => !token);
  }

  get isAway() {
    return this.connections.some(({ awaySince }) => awaySince !== null);
  }

  get views() {
    return this.connections.flatMap(({ view }) => view ?? []);
  }

  /** The connection of the person here whose turn it is, if any. */
  get atTurn() {
    return this.connections.find(
      ({ view }) => view?.live?.round && view.live.seat === view.live.round.turn,
    );
  }

  /** The connection whose view is drawn. */
  get shown() {
    return this.atTurn ?? this.connections.find(({ view }) => view);
  }

  /** The names of the people who play on this device. */
  get names() {
    return this.views.flatMap(({ you }) => you ?? []);
  }

  get hasSeat() {
    return this.views.some(({ live }) => typeof live?.seat === "number");
  }

  get unsent() {
    return this.connections.flatMap(({ unsent }) => unsent);
  }

  /** @returns {Dispute[]} Those that someone here may raise. */
  get disputes() {
    return this.views.flatMap(({ can, live }) => (can.includes("dispute") && live?.disputes) || []);
  }

  /** The seconds since the view was sent. They stop while the line is down. */
  get viewAge() {
    const { awaySince, viewArrivedAt = 0 } = this.shown ?? {};
    return Math.max(0, (awaySince ?? performance.now()) - viewArrivedAt) / 1000;
  }

  /**
   * Whether the server would take this command from anyone here.
   * @param {string} type
   */
  can(type) {
    return this.views.some(({ can }) => can.includes(type));
  }

  /**
   * Sends a command as the first person here who may, or as the one in `seat`.
   * @param {string} type
   * @param {object} [fields]
   * @param {number} [seat]
   */
  send(type, fields, seat) {
    const from = this.connections.find(
      ({ view }) => view?.can.includes(type) && (seat === undefined || view.live?.seat === seat),
    );
    if (from && !from.send({ type, ...fields })) notify(say("notSent"));
  }

  /** @param {{ type: "answer", text: string } | { type: "tap", letter: string }} answer */
  answer(answer) {
    const live = this.atTurn?.view?.live;
    const place = { round: live?.game?.number, after: live?.round?.answers.length };
    this.atTurn?.sendUntilAcknowledged({ ...answer, ...place });
    redraw();
  }
}
