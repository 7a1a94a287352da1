// One member's line to a room. It notices when the line dies, comes back by itself, and sends an
// answer again until the server has acknowledged it.

import { language } from "../parts/say.js";

/** @import { Unsent } from "./memory.js" */
/** @import { View } from "./views.js" */

const PING_MS = 2000;
const SLOW_MS = 3000;
const DEAD_MS = 9000;
const RECONNECT_MS = [200, 600, 1500, 2500];

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {() => void} mustStore The token or the unsent answers have changed.
 * @property {(from: Connection, error: { message: string, code?: string }) => void} refused
 * @property {(from: Connection) => void} dropped
 */

const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Connection {
  /** @type {View | null} */
  view = null;
  viewArrivedAt = 0;
  hasJoined = false;
  /** @type {number | null} When the line was last known to work, while it is down. */
  awaySince = null;
  /** @type {WebSocket | null} */
  socket = null;
  /** @type {number | null} When the server was asked something that it has yet to answer. */
  askedAt = null;
  failures = 0;
  retryTimer = 0;

  /**
   * @param {string} code
   * @param {object} hello The fields of the first `join`.
   * @param {Listener} listener
   * @param {{ token: string, unsent: Unsent[] }} [stored]
   */
  constructor(code, hello, listener, { token, unsent } = { token: "", unsent: [] }) {
    const path = `v1/rooms/${encodeURIComponent(code)}?language=${language}`;
    this.url = new URL(path, location.href).href;
    // With an id, a join whose reply was lost can be sent again.
    this.hello = { ...hello, id: randomId() };
    this.listener = listener;
    this.token = token;
    this.unsent = unsent;
    this.heartbeat = setInterval(() => this.checkLine(), PING_MS);
    this.connect();
  }

  connect() {
    this.hangUp();
    const socket = (this.socket = new WebSocket(this.url.replace(/^http/, "ws")));
    this.askedAt = performance.now();
    socket.onopen = () => {
      const who = this.token ? { token: this.token } : this.hello;
      socket.send(JSON.stringify({ type: "join", ...who }));
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.lose();
  }

  hangUp() {
    clearTimeout(this.retryTimer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    [this.socket, this.hasJoined] = [null, false];
  }

  close() {
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  lose() {
    this.hangUp();
    this.awaySince ??= performance.now();
    const wait = RECONNECT_MS[Math.min(this.failures++, RECONNECT_MS.length - 1)];
    // The spread keeps a whole room from knocking at once.
    this.retryTimer = setTimeout(() => this.connect(), wait * (0.75 + Math.random() / 2));
    this.listener.dropped(this);
  }

  /** A socket whose Wi-Fi has gone, or whose server has hung, stays open and silent. */
  checkLine() {
    if (!this.socket) return;
    const now = performance.now();
    if (this.askedAt === null) {
      this.askedAt = now;
      this.send({ type: "ping" });
    } else if (now - this.askedAt > DEAD_MS) this.lose();
    else if (now - this.askedAt > SLOW_MS && this.awaySince === null) {
      this.awaySince = now;
      this.listener.changed();
    }
  }

  sleep() {
    this.hangUp();
    this.awaySince ??= performance.now();
  }

  /** The phone has woken or found its network, so there is no reason to wait. */
  wake() {
    if (this.socket) this.checkLine();
    else this.connect();
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether there was a line to send it on.
   */
  send(message) {
    if (this.hasJoined) this.socket?.send(JSON.stringify(message));
    return this.hasJoined;
  }

  /** @param {Omit<Unsent, "id">} answer */
  sendUntilAcknowledged(answer) {
    const message = { ...answer, id: randomId() };
    this.unsent.push(message);
    this.listener.mustStore();
    this.send(message);
  }

  /** @param {any} message */
  receive(message) {
    const wasAway = this.awaySince !== null;
    [this.askedAt, this.awaySince] = [null, null];
    if (this.unsent.some(({ id }) => id === message.id)) {
      this.unsent = this.unsent.filter(({ id }) => id !== message.id);
      this.listener.mustStore();
    }
    switch (message.type) {
      case "joined":
        [this.token, this.hasJoined, this.failures] = [message.token, true, 0];
        this.listener.mustStore();
        for (const answer of this.unsent) this.send(answer);
        break;
      case "view":
        [this.view, this.viewArrivedAt] = [message, performance.now()];
        break;
      case "error":
        return this.listener.refused(this, message);
      case "ping":
        this.send({ type: "pong", id: message.id });
    }
    if (wasAway || !["ping", "pong"].includes(message.type)) this.listener.changed();
  }
}
