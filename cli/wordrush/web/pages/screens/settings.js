// The host's dialogs in the lobby: the game's settings, its categories, and one player's seat.

import { button, choices, dialog, toggle } from "../../parts/controls.js";
import { el } from "../../parts/dom.js";
import { languageNames, say } from "../../parts/say.js";
import { classSettings, GLASSES as CLASS_GLASSES, isClass } from "../everyone/options.js";
import { command } from "../frame.js";
import { categories, titleOf } from "../history.js";
import { ownersKey } from "../memory.js";
import { openDialog } from "../notices.js";

/** @import { Room } from "../room.js" */
/** @import { Settings, View } from "../views.js" */

const GLASSES = [15, 20, 30, 45, 60];
const HANDICAPS = [1, 1.5, 2, 3];
const MOST_TITLES = 3;
// prettier-ignore
const THEMES = /** @type {const} */ ([
  "nature", "food", "home", "travel", "people", "body", "science", "culture", "screen", "sport",
  "brands", "words", "open",
]);

/** @param {string} tag */
function themeName(tag) {
  const theme = THEMES.find((each) => each === tag);
  return theme ? say(`theme_${theme}`) : tag;
}

/**
 * @param {string[]} list
 * @param {string} item
 */
const flipped = (list, item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

/** @param {View} view */
export function categoriesLabel(view) {
  const { categories: slugs, themes, cards, own_packs } = view.settings;
  const ownTitles = new Map(Object.entries(view.titles));
  const named = slugs.map((slug) => ownTitles.get(slug) ?? titleOf(slug));
  const count = slugs.length + cards.length;
  const titles = count > MOST_TITLES ? [say("categoryCount", { count })] : [...named, ...cards];
  const parts = [...themes.map(themeName), ...titles, ...(own_packs ? [say("ownPacks")] : [])];
  return parts.join(", ") || say("wholeDeck");
}

/**
 * The usual values, and the present one if a program set another.
 * @param {number[]} usual
 * @param {number} present
 */
const including = (usual, present) =>
  [...new Set([...usual, present])].sort((one, other) => one - other);

/** @returns {[string, string][]} */
const spellings = () => [
  ["exact", say("spellingExact")],
  ["forgiving", say("spellingForgiving")],
  ["lenient", say("spellingLenient")],
];

/** @param {Room} room */
export function openCategories(room) {
  categories.open(room.shown?.view?.settings.language);
  openDialog((close) => {
    const view = room.shown?.view;
    if (!view) return close();
    const { categories: chosen, themes, cards, own_packs } = view.settings;
    const set = (/** @type {Partial<Settings>} */ changes) => room.send("settings", changes);
    const offered = THEMES.filter((theme) =>
      categories.all.value?.some(
        (each) => each.deck === categories.deck && each.tags?.includes(theme),
      ),
    );
    const chip = (/** @type {string} */ theme) =>
      button(themeName(theme), () => set({ themes: flipped(themes, theme) }), {
        "aria-pressed": themes.includes(theme),
      });
    const reset = () => set({ categories: [], themes: [], cards: [], own_packs: false });
    const [searchBox, ...list] = categories.draw(
      ({ slug }) => set({ categories: flipped(chosen, slug) }),
      {
        chosen: [...chosen, ...cards],
        pickCard: (wording) => set({ cards: flipped(cards, wording) }),
      },
    );
    return dialog(
      say("categories"),
      close,
      el(
        "div.row.chosen",
        el("p", { role: "status" }, categoriesLabel(view)),
        (chosen.length + themes.length + cards.length > 0 || own_packs) &&
          button(say("useWholeDeck"), reset, { class: "quiet" }),
        button(say("done"), close),
      ),
      searchBox,
      !categories.query && [
        el("div.themes", { role: "group", "aria-label": say("themes") }, offered.map(chip)),
        view.has_owner && toggle(say("ownPacks"), own_packs, (on) => set({ own_packs: on })),
        ownersKey() && el("a.button", { href: "#packs" }, say("bringInList")),
      ],
      list,
    );
  });
}

/** @param {Room} room */
export function openSettings(room) {
  openDialog((close) => {
    const settings = room.shown?.view?.settings;
    if (!settings) return close();
    /** @type {(setting: keyof Settings) => (value: unknown) => void} */
    const set = (setting) => (value) => room.send("settings", { [setting]: value });
    const inTurns = !isClass(settings);
    const isQuick = settings.scoring === "quick";
    return dialog(
      say("settings"),
      close,
      !inTurns && classSettings(room, settings),
      inTurns &&
        choices(
          say("scoring"),
          [
            ["last-standing", say("lastStanding")],
            ["quick", say("quickGame")],
          ],
          settings.scoring,
          set("scoring"),
        ),
      inTurns && el("small", say(isQuick ? "quickGameHint" : "lastStandingHint")),
      choices(
        say("hourglass"),
        including(inTurns ? GLASSES : CLASS_GLASSES, settings.glass).map((count) => [
          count,
          say("seconds", { count }),
        ]),
        settings.glass,
        set("glass"),
      ),
      choices(say("deckLanguage"), languageNames(), settings.language, set("language")),
      choices(say("spelling"), spellings(), settings.spelling, set("spelling")),
      toggle(
        say(inTurns ? "unsureWordsStand" : "hostRulesOnUnsure"),
        settings.unsure === "stand",
        (on) => set("unsure")(on ? "stand" : "refuse"),
        say(inTurns ? "unsureWordsHint" : "hostRulesOnUnsureHint"),
      ),
      inTurns && toggle(say("spoken"), settings.spoken, set("spoken"), say("spokenHint")),
      toggle(say("fairDeals"), settings.fair_deals, set("fair_deals"), say("fairDealsHint")),
      inTurns && toggle(say("newSeats"), settings.new_seats, set("new_seats")),
      button(say("done"), close, { class: "primary" }),
    );
  });
}

/** @param {Room} room */
export function openBots(room) {
  const levels = /** @type {const} */ (["easy", "medium", "hard"]);
  openDialog((close) => {
    const add = (/** @type {string} */ level) => {
      room.send("add-bot", { level });
      close();
    };
    return dialog(
      say("addBot"),
      close,
      levels.map((level) => button(say(`${level}Bot`), () => add(level))),
    );
  });
}

/**
 * @param {Room} room
 * @param {string} name
 */
export function openSeat(room, name) {
  openDialog((close) => {
    const member = room.shown?.view?.members.find((each) => each.name === name);
    if (!member) return close();
    const set = (/** @type {object} */ changes) => room.send("player", { name, ...changes });
    const inTurns = room.shown?.view?.mode === "turns"; // Otherwise all share one glass.
    const isOneself = !room.isTable && name === room.names[0];
    const label = (/** @type {number} */ times) =>
      times === 1 ? say("noHandicap") : say("times", { times });
    return dialog(
      name,
      close,
      inTurns && [
        !member.bot &&
          toggle(say("child"), member.child, (child) => set({ child }), say("childHint")),
        choices(
          say("handicap"),
          including(HANDICAPS, member.handicap).map((times) => [times, label(times)]),
          member.handicap,
          (handicap) => set({ handicap }),
        ),
        el("small", say("handicapHint")),
      ],
      !member.bot &&
        choices(
          say("spelling"),
          spellings(),
          member.spelling ?? room.shown?.view?.settings.spelling,
          (spelling) => set({ spelling }),
        ),
      !member.host &&
        !member.bot &&
        command(room, "make-host", say("makeHost", { name }), "quiet", { name }),
      !isOneself && command(room, "remove", say("removePlayer", { name }), "quiet", { name }),
      button(say("done"), close, { class: "primary" }),
    );
  });
}
