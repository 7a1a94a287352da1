// The screens outside a room: the front page, setting up solo play, and the history.

import {
  button,
  choices,
  dialog,
  icon,
  languageSwitch,
  problem,
  textBox,
  textForm,
  toggle,
} from "../../parts/controls.js";
import { el, redraw, screenOf } from "../../parts/dom.js";
import { hourglass } from "../../parts/hourglass.js";
import { logo } from "../../parts/pieces.js";
import { language, languageNames, say } from "../../parts/say.js";
import { historyCharts, totals } from "../charts.js";
import { nameForm } from "../frame.js";
import { categories, party, stats, titleOf } from "../history.js";
import { ownersKey, recall } from "../memory.js";
import { openDialog } from "../notices.js";

/** @import { Children } from "../../parts/dom.js" */

/**
 * @param {string} title
 * @param {string} hint
 * @param {string} href
 */
const door = (title, hint, href) =>
  el("a.button.door", { href }, el("strong", title), el("small", hint));

export const backLink = () => el("a.button.back", { href: "#" }, icon("back"), say("home"));

export function homeScreen() {
  const join = (/** @type {string} */ code) =>
    (location.hash = new URLSearchParams({ room: code }).toString());
  const box = textBox({
    class: "code-box",
    maxLength: 8,
    autocapitalize: "characters",
    placeholder: say("code"),
    "aria-label": say("code"),
  });
  const last = recall().rooms.find(({ seats }) => seats.length);
  return screenOf(
    "home",
    el("header.hero", hourglass(0.6, true), el("h1", logo()), el("p.note", say("tagline"))),
    el(
      "section.panel",
      el("h2", say("joinGame")),
      textForm("form.inline", join, box, el("button.primary", say("join"))),
    ),
    last &&
      el(
        "a.button",
        { href: `#${last.isTable ? "table" : "room"}=${last.code}` },
        say("backToRoom", { code: last.code }),
      ),
    el(
      "nav.doors",
      door(say("startGame"), say("startGameHint"), "#room"),
      door(say("openTable"), say("openTableHint"), "#table"),
      door(say("daily"), say("dailyHint"), "#daily"),
      door(say("practice"), say("practiceHint"), "#practice"),
      ownersKey() && door(say("yourPacks"), say("yourPacksHint"), "#packs"),
      ownersKey() && door(say("stats"), say("statsHint"), "#stats"),
      ownersKey() && door(say("whoKnewWhat"), say("whoKnewWhatHint"), "#classes"),
    ),
    languageSwitch(),
  );
}

/**
 * A small screen that only says one thing.
 * @param {string} name
 * @param {string} title
 * @param {Children[]} children
 */
export function plainScreen(name, title, ...children) {
  return screenOf(
    name,
    el("header.spread.wraps.plain-bar", backLink(), logo()),
    el("h1.centred", { dir: "auto" }, title),
    ...children,
  );
}

const WAYS = /** @type {const} */ (["letters", "wholeList", "meanings"]);
/** @typedef {typeof WAYS[number]} Way */

const drill = {
  categories: /** @type {string[]} */ ([]),
  cards: /** @type {string[]} */ ([]),
  untimed: false,
  weak: false,
  lenient: false,
  way: /** @type {Way} */ ("letters"),
};

/**
 * Goes to the set-up of practice, with one of the owner's packs chosen.
 * @param {string} slug
 * @param {boolean} hasMeanings
 */
export function practiseWith(slug, hasMeanings) {
  const way = hasMeanings ? "meanings" : "wholeList";
  Object.assign(drill, { categories: [slug], cards: [], way });
  if (!categories.all.value) categories.all.load();
  location.hash = "practice";
}

let chosenDeck = "";
const deck = () => chosenDeck || party.value?.language || language;

function chooseDeck(/** @type {string} */ code) {
  chosenDeck = code;
  redraw();
}

function drillForm() {
  const change = (/** @type {Partial<typeof drill>} */ changes) => {
    Object.assign(drill, changes);
    redraw();
  };
  const choose = () => {
    categories.open(deck());
    openDialog((close) => {
      const pick = (/** @type {Partial<typeof drill>} */ choice) => {
        close();
        change({ categories: [], cards: [], ...choice });
      };
      return dialog(
        say("category"),
        close,
        button(say("anyCategory"), () => pick({})),
        categories.draw(({ slug }) => pick({ categories: [slug] }), {
          pickCard: (wording) => pick({ cards: [wording] }),
        }),
      );
    });
  };
  // Only the owner's packs have meanings.
  const ways = WAYS.filter((way) => way !== "meanings" || ownersKey()).map(
    (way) => /** @type {[Way, string]} */ ([way, say(`way_${way}`)]),
  );
  const [title] = [...drill.categories.map(titleOf), ...drill.cards];
  return el(
    "section.panel",
    el(
      "div.spread.wraps",
      el("p", el("small", say("category")), el("strong", title ?? say("anyCategory"))),
      button(say("change"), choose, { "aria-label": say("changeCategory") }),
    ),
    choices(say("wayToPractise"), ways, drill.way, (way) => change({ way })),
    drill.way !== "meanings" &&
      toggle(say("untimed"), drill.untimed, (untimed) => change({ untimed }), say("untimedHint")),
    toggle(say("lenient"), drill.lenient, (lenient) => change({ lenient }), say("lenientHint")),
    ownersKey() &&
      drill.way === "letters" &&
      toggle(say("weakSpots"), drill.weak, (weak) => change({ weak }), say("weakSpotsHint")),
  );
}

/**
 * @param {"daily" | "practice"} kind
 * @param {(name: string, settings: object) => unknown} begin
 * @param {{ error: string, isBusy: boolean }} state
 */
export function soloScreen(kind, begin, state) {
  const rules = /** @type {const} */ ({
    letters: "practiceRules",
    wholeList: "wholeListRules",
    meanings: "meaningsRules",
  });
  const practice = () => ({
    mode: {
      letters: drill.weak ? "weak" : "practice",
      wholeList: "practice",
      meanings: "meanings",
    }[drill.way],
    whole_list: drill.way === "wholeList",
    categories: drill.categories,
    cards: drill.cards,
    untimed: drill.untimed,
    spelling: drill.lenient ? "lenient" : "forgiving",
  });
  const settings = () => (kind === "daily" ? { mode: kind } : practice());
  return plainScreen(
    kind,
    say(kind),
    el("p.centred", say(kind === "daily" ? "dailyRules" : rules[drill.way])),
    kind === "practice" && drillForm(),
    el(
      "section.panel",
      choices(say("deckLanguage"), languageNames(), deck(), chooseDeck),
      nameForm((name) => begin(name, { ...settings(), language: deck() }), {
        label: say("start"),
        value: recall().name,
        ...state,
      }),
    ),
    !ownersKey() && el("p.note.centred", say("noHistoryHere")),
  );
}

let chartedName = "";

export function statsScreen() {
  const players = stats.value ?? [];
  const player = players.find(({ name }) => name === chartedName) ?? players.at(0);
  const chart = (/** @type {string} */ name) => {
    chartedName = name;
    redraw();
  };
  return plainScreen(
    "stats",
    say("stats"),
    stats.error && problem(stats.error, () => stats.load()),
    !player && !stats.error && el("p.note.centred", say(stats.value ? "noHistoryYet" : "loading")),
    player && [
      choices(
        say("player"),
        players.map(({ name }) => [name, name]),
        player.name,
        chart,
      ),
      totals(player),
      historyCharts(player, titleOf),
    ],
  );
}
