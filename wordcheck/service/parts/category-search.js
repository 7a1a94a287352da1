// The list of categories, with a box that searches them by a card's wording.

import { button, icon, problem, textBox, textForm, withValue } from "./controls.js";
import { el, redraw } from "./dom.js";
import { call, Remote } from "./http.js";
import { language, LANGUAGES, say } from "./say.js";

/** @typedef {{ slug: string, title: string, scope: string, tags?: string[], deck?: string }} Category */

/**
 * @typedef {object} Found What the server makes of a card's wording.
 * @property {string} wording
 * @property {string | null} taken
 * @property {{ slug: string, title: string }[]} matches
 */

/**
 * @param {string} deck
 * @param {string} [key]
 */
async function categoriesOf(deck, key) {
  // With no language, the list has the English packs and all of the user's own.
  const path = deck === "en" ? "v1/categories" : `v1/categories?language=${deck}`;
  /** @type {Category[]} */
  const categories = await call(path, { key });
  return categories.map((each) => ({ ...each, deck }));
}

export class CategorySearch {
  query = "";
  /** The language whose categories are listed. A search finds those of any. */
  deck = language;

  /** @param {() => string | undefined} [ownersKey] */
  constructor(ownersKey = () => undefined) {
    this.all = new Remote(async () => {
      const decks = await Promise.all(LANGUAGES.map((deck) => categoriesOf(deck, ownersKey())));
      return decks.flat().sort((one, other) => one.title.localeCompare(other.title, one.deck));
    });
    /** @type {Remote<Found>} */
    this.found = new Remote(async () => {
      const wording = this.query;
      const path = `v1/cards?${new URLSearchParams({ q: wording })}`;
      return { wording, ...(await call(path, { key: ownersKey() })) };
    });
  }

  open(deck = language) {
    [this.query, this.deck] = ["", deck];
    this.found.clear();
    this.all.load();
  }

  /** @param {string} slug */
  titleOf(slug) {
    return this.all.value?.find((each) => each.slug === slug)?.title ?? slug;
  }

  /** @returns {Category[]} The best match first. */
  get listed() {
    const all = this.all.value ?? [];
    const inFull = (/** @type {Found["matches"][0]} */ { slug, title }) =>
      all.find((each) => each.slug === slug) ?? { slug, title, scope: "" };
    return this.found.value?.matches.map(inFull) ?? all.filter(({ deck }) => deck === this.deck);
  }

  /** @param {string} text */
  async search(text) {
    this.query = text.trim();
    if (!this.query) this.found.clear();
    redraw();
    if (this.query) await this.found.load();
  }

  /** Whether the list is still that of an earlier wording. */
  get isSearching() {
    return Boolean(this.query) && this.query !== this.found.value?.wording && !this.found.error;
  }

  /**
   * @param {(category: Category) => unknown} pick
   * @param {object} [options]
   * @param {string[]} [options.chosen] The slugs and wordings that are ticked, where several can be.
   * @param {(wording: string) => unknown} [options.pickCard] Plays a card that no pack fits.
   */
  draw(pick, { chosen, pickCard } = {}) {
    const { all, listed, isSearching } = this;
    const [found, failed] = [this.found.value, [this.found, all].find(({ error }) => error)];
    // Enter takes a pack only if the server is sure of it. Otherwise the list stays, to choose from.
    const pickTaken = async (/** @type {string} */ text) => {
      await this.search(text);
      const { wording, taken } = this.found.value ?? {};
      const category = this.listed.find(({ slug }) => slug === taken);
      if (category && wording === text) pick(category);
    };
    const box = textBox({
      type: "search",
      "aria-label": say("searchCategories"),
      placeholder: say(pickCard ? "typeYourCard" : "searchExample"),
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
    const card = (/** @type {string} */ wording) => {
      const label = [el("strong", say("playCard", { wording })), el("span", say("tableJudges"))];
      return el(
        "li",
        { key: "" },
        button(label, () => pickCard?.(wording), {
          class: "quiet",
          "aria-pressed": chosen?.includes(wording),
        }),
      );
    };
    const note = found
      ? say("noCategoryMatches", { query: found.wording })
      : say("loadingCategories");
    return [
      textForm(
        "form.search",
        pickTaken,
        box,
        el("small", { role: "status" }, isSearching && say("searching")),
      ),
      failed && problem(failed.error, () => [all.load(), this.search(this.query)]),
      el("p.note", { role: "status" }, !listed.length && !failed && note),
      el(
        "ul.categories",
        { id: "categories", "aria-busy": isSearching },
        listed.map(item),
        pickCard && found && !found.taken && card(found.wording),
      ),
    ];
  }
}
