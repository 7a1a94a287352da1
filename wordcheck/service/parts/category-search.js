// The list of categories, with a search box.

import { button, icon, problem, textBox, textForm, withValue } from "./controls.js";
import { el, redraw } from "./dom.js";
import { call, Remote } from "./http.js";
import { say } from "./say.js";

/** @typedef {{ slug: string, title: string, scope: string, tags: string[], own?: boolean }} Category */

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export class CategorySearch {
  query = "";
  /** @type {Category | null} The server knows other names for a category: colors for Colours. */
  named = null;

  /** @param {() => string | undefined} [ownersKey] */
  constructor(ownersKey = () => undefined) {
    this.ownersKey = ownersKey;
    this.all = new Remote(async () => {
      /** @type {Category[]} */
      const categories = await call("v1/categories", { key: ownersKey() });
      return categories.sort((one, other) => one.title.localeCompare(other.title));
    });
  }

  open() {
    [this.query, this.named] = ["", null];
    this.all.load();
  }

  /** @param {string} slug */
  titleOf(slug) {
    return this.all.value?.find((each) => each.slug === slug)?.title ?? slug;
  }

  /** The best match first. */
  get found() {
    const [all, query] = [this.all.value ?? [], plain(this.query)];
    const has = (/** @type {string} */ text) =>
      query.split(/\s+/).every((word) => plain(text).includes(word));
    const matches = [
      ...all.filter((each) => plain(each.title).startsWith(query)),
      ...(this.named ? [this.named] : []),
      ...all.filter((each) => has(each.title)),
      ...all.filter((each) => has([each.title, each.slug, ...each.tags, each.scope].join(" "))),
    ];
    return [...new Map(matches.map((each) => [each.slug, each])).values()];
  }

  /** @param {string} text */
  async search(text) {
    const query = text.trim();
    [this.query, this.named] = [query, null];
    redraw();
    if (!query) return;
    const path = `v1/categories/${encodeURIComponent(query)}`;
    const named = await call(path, { key: this.ownersKey() }).catch(() => null);
    if (query !== this.query || !named?.slug) return;
    this.named = named;
    redraw();
  }

  /**
   * @param {(category: Category) => unknown} pick
   * @param {string[]} [chosen] The slugs that are ticked, where several can be.
   */
  draw(pick, chosen) {
    const { found, all, query } = this;
    const pickBest = async (/** @type {string} */ text) => {
      await this.search(text);
      if (this.found.length) pick(this.found[0]);
    };
    const box = textBox({
      type: "search",
      "aria-label": say("searchCategories"),
      placeholder: say("searchExample"),
      onInput: withValue((text) => this.search(text)),
    });
    const item = (/** @type {Category} */ each) => {
      const isChosen = chosen?.includes(each.slug);
      const label = [
        el("strong", each.title, isChosen && icon("accepted")),
        el("span", each.scope),
      ];
      const attributes = { dir: "auto", "aria-pressed": isChosen };
      return el(
        "li",
        { key: each.slug },
        button(label, () => pick(each), attributes),
      );
    };
    const note = all.value ? say("noCategoryMatches", { query }) : say("loadingCategories");
    return [
      textForm("form", pickBest, box),
      all.error && problem(all.error, () => all.load()),
      el("p.note", { role: "status" }, !found.length && !all.error && note),
      el("ul.categories", { id: "categories" }, found.map(item)),
    ];
  }
}
