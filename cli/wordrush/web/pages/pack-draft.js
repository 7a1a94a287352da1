// A list on its way to being a pack. The server reads it and checks it; this holds the mending.

import { redraw } from "../parts/dom.js";
import { asServerError, call, Remote } from "../parts/http.js";
import { say } from "../parts/say.js";
import { categories } from "./history.js";
import { ownersKey } from "./memory.js";

/**
 * @typedef {{ word: string, meaning: string, doubt?: string, row?: number }} Entry
 * @typedef {{ slug: string, title: string, language: string, entries: Entry[] }} Pack
 * @typedef {{ slug: string, title: string, entries: number, meanings: number }} OwnPack
 *
 * @typedef {object} Reading
 * @property {Pack[]} packs
 * @property {string[]} notes
 * @property {{ action: string, line: number, what: string }[]} events
 * @property {string[]} columns
 * @property {string[]} sheets
 */

const TITLE_TAKEN = 409;
// The first list in a language waits for that language's word forms to be indexed.
const PATIENCE_MS = 300000;

/** @type {Remote<{ packs: OwnPack[], problems: string[], limits: { bytes: number, entries: number } }>} */
export const ownPacks = new Remote(() => call("v1/packs", { key: ownersKey() }));

let rows = 0;

export class Draft {
  pasted = "";
  /** @type {{ data: Blob, name: string } | null} None for a saved pack that is opened again. */
  source = null;
  /** @type {Record<string, string>} What the user has said of how to read it. */
  options = {};
  /** @type {Reading | null} */
  reading = null;
  isMended = false;
  isBusy = false;
  isTitleTaken = false;
  error = "";
  attempt = 0;
  /** Settles when the latest reading of the list has come back. */
  rereading = Promise.resolve();

  /** @param {Blob} data A file, or the pasted text. */
  take(data) {
    const most = ownPacks.value?.limits.bytes ?? Infinity;
    if (data.size > most) {
      this.error = say("listTooLarge", { megabytes: most / 1e6 });
      return redraw();
    }
    this.source = { data, name: data instanceof File ? data.name : "" };
    return this.read();
  }

  /** @param {Record<string, string>} [changes] */
  async read(changes) {
    if (!this.source || (this.isMended && !confirm(say("confirmReadAgain")))) return redraw();
    Object.assign(this.options, changes);
    const { data, name } = this.source;
    const given = Object.entries({ ...this.options, name }).filter(([, value]) => value);
    this.isMended = false;
    this.rereading = this.ask(`v1/packs/preview?${new URLSearchParams(given)}`, data).then(
      (/** @type {typeof this.reading} */ reading) => {
        // What the user typed while the list was being read again must not be lost.
        if (reading?.packs.length === 1)
          reading.packs[0].title = this.options.title || reading.packs[0].title;
        if (reading && !this.isMended) this.show(reading);
        redraw();
      },
    );
    await this.rereading;
  }

  /** @param {string} slug */
  async open(slug) {
    const pack = await this.ask(`v1/packs/${encodeURIComponent(slug)}`);
    if (pack) this.show({ packs: [pack], notes: [], events: [], columns: [], sheets: [] });
    redraw();
  }

  /** @param {Reading} reading */
  show(reading) {
    for (const entry of reading.packs.flatMap(({ entries }) => entries)) entry.row = ++rows;
    [this.reading, this.isMended] = [reading, false];
  }

  /** @param {Pack} pack */
  addTo(pack) {
    pack.entries.push({ word: "", meaning: "", row: ++rows });
    return rows;
  }

  /**
   * @param {boolean} replace
   * @returns {Promise<{ slugs: string[], notes: string[] } | null>}
   */
  async save(replace) {
    const packs = this.reading?.packs.map((pack) => ({
      ...pack,
      slug: this.source ? "" : pack.slug,
      entries: pack.entries.filter(({ word, meaning }) => word.trim() || meaning.trim()),
    }));
    const saved = await this.ask("v1/packs", { packs, replace: replace || !this.source });
    if (saved) await Promise.all([ownPacks.load(), categories.all.load()]);
    redraw();
    return saved;
  }

  /**
   * Null if it fails, or if a later request has overtaken it.
   * @param {string} path
   * @param {object} [body]
   */
  async ask(path, body) {
    const attempt = ++this.attempt;
    Object.assign(this, { isBusy: true, isTitleTaken: false, error: "" });
    redraw();
    try {
      const reply = await call(path, { body, key: ownersKey(), patience: PATIENCE_MS });
      return attempt === this.attempt ? reply : null;
    } catch (error) {
      const { message, status } = asServerError(error);
      const isTitleTaken = status === TITLE_TAKEN && Boolean(this.source);
      if (attempt === this.attempt) Object.assign(this, { error: message, isTitleTaken });
      return null;
    } finally {
      if (attempt === this.attempt) this.isBusy = false;
    }
  }
}
