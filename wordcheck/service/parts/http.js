// Calls to the server, which holds every rule. Paths are relative, so a proxy may add a prefix.

import { redraw } from "./dom.js";
import { language, say } from "./say.js";

const PATIENCE_MS = 30000;
export const RETRY_MS = 3000;

export class ServerError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if no reply came.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether asking again later may help. */
  get isOutage() {
    return this.status === 0 || this.status >= 500;
  }
}

/** @param {unknown} error */
export function asServerError(error) {
  if (error instanceof ServerError) return error;
  throw error;
}

/**
 * @param {string} path
 * @param {{ body?: object, key?: string, method?: string, patience?: number }} [options]
 * With a body, it is a POST: of JSON, or a Blob's bytes.
 * @returns {Promise<any>}
 */
export async function call(path, { body, key, method, patience = PATIENCE_MS } = {}) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  headers.set("Accept-Language", language);
  const isBytes = body instanceof Blob;
  if (body && !isBytes) headers.set("Content-Type", "application/json");
  const post = body ? { method: "POST", body: isBytes ? body : JSON.stringify(body) } : { method };
  let response, reply;
  try {
    response = await fetch(path, { ...post, headers, signal: AbortSignal.timeout(patience) });
    reply = await response.json();
  } catch {
    throw new ServerError(say("noAnswer"), 0);
  }
  if (!response.ok) throw new ServerError(reply.error, response.status);
  return reply;
}

/**
 * Something that a screen needs from the server. After an outage it is asked for again by itself.
 * @template T
 */
export class Remote {
  /** @type {T | null} */
  value = null;
  error = "";
  timer = 0;
  attempt = 0;

  /** @param {() => Promise<T>} ask */
  constructor(ask) {
    this.ask = ask;
  }

  async load() {
    const attempt = ++this.attempt;
    clearTimeout(this.timer);
    try {
      const value = await this.ask();
      if (attempt !== this.attempt) return;
      [this.value, this.error] = [value, ""];
    } catch (error) {
      if (attempt !== this.attempt) return;
      const failure = asServerError(error);
      this.error = failure.message;
      if (failure.isOutage) this.timer = setTimeout(() => this.load(), RETRY_MS);
    }
    redraw();
  }

  /** Forgets the value, and any reply that is on its way. */
  clear() {
    clearTimeout(this.timer);
    [this.value, this.error] = [null, ""];
    this.attempt++;
  }
}
