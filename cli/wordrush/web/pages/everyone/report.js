// Who knew what: the list of classes, and one class's report. Both need the owner's key.

import { button, icon, problem } from "../../parts/controls.js";
import { el, screenOf } from "../../parts/dom.js";
import { asServerError, call, Remote } from "../../parts/http.js";
import { language, say } from "../../parts/say.js";
import { ownersKey, recall } from "../memory.js";
import { notify } from "../notices.js";
import { plainScreen } from "../screens/home.js";

/** @import { Grid, Knew, Listing, Pupil, Report } from "./views.js" */

/** @type {Record<Knew, string>} Shapes, so that a printer with no colour loses nothing. */
const SIGNS = { named: "✓", misspelt: "~", tried: "?", no: "" };

let path = "";
/** @type {Remote<Listing[]>} */
const classes = new Remote(async () => (await call("v1/classes", { key: ownersKey() })).classes);
/** @type {Remote<Report>} */
const report = new Remote(() => call(path, { key: ownersKey() }));

/** @param {URLSearchParams} address */
export function loadClasses(address) {
  classes.clear();
  report.clear();
  path = `v1/classes/${encodeURIComponent(address.get("class") || "0")}`;
  if (address.has("classes")) classes.load();
  if (address.has("class")) report.load();
}

/** @param {Listing | Report} about */
function facts({ played_at, pupils, rounds }) {
  const when = new Date(played_at).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const count = Array.isArray(pupils) ? pupils.length : pupils;
  return [when, say("playerCount", { count }), say("roundCount", { count: rounds })].join(" · ");
}

export function classesScreen() {
  const door = (/** @type {Listing} */ each) =>
    el(
      "a.button.door",
      { href: `#class=${each.number}` },
      el("strong", { dir: "auto" }, each.title),
      el("small", facts(each)),
    );
  const none = el("p.note.centred", say(classes.value ? "noClassesYet" : "loading"));
  return plainScreen(
    "classes",
    say("whoKnewWhat"),
    classes.error && problem(classes.error, () => classes.load()),
    classes.value?.length ? el("nav.stack", classes.value.map(door)) : !classes.error && none,
  );
}

/** @param {Report} shown */
async function download({ number }) {
  // Where a comma marks decimals, Excel expects semicolons between cells.
  const separator = (1.5).toLocaleString().includes(",") ? ";" : ",";
  const headers = { Authorization: `Bearer ${ownersKey()}` };
  const asked = fetch(`${path}/grid.csv?${new URLSearchParams({ separator })}`, { headers });
  const file = await asked.then((reply) => (reply.ok ? reply.blob() : null)).catch(() => null);
  if (!file) return notify(say("noDownload"));
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: `class-${number}.csv` }).click();
}

async function erase() {
  if (!confirm(say("confirmEraseClass"))) return;
  try {
    await call(path, { key: ownersKey(), method: "DELETE" });
    location.replace("#classes");
  } catch (error) {
    notify(asServerError(error).message);
  }
}

/**
 * A row for each word, since forty pupils fit across a page and a hundred words don't.
 * @param {Grid} grid
 */
function gridTable({ title, language: lang, pupils, words }) {
  const cell = (/** @type {Knew} */ knew) =>
    el(`td.${knew}`, el("span", { "aria-hidden": true }, SIGNS[knew]), meaningOf(knew, "unseen"));
  const rows = words.map(({ word, meaning, named_by, knew }) =>
    el(
      "tr",
      el("th", { scope: "row" }, el("bdi", { lang }, word), " ", el("small", el("bdi", meaning))),
      el("td.count", named_by),
      knew.map(cell),
    ),
  );
  const upright = (/** @type {string} */ name) =>
    el("th.upright", { scope: "col" }, el("bdi", name));
  const headings = [
    el("th", { scope: "col" }, say("word")),
    [say("namedBy"), ...pupils].map(upright),
  ];
  return el(
    "div.grid-frame",
    { role: "group", tabIndex: 0, "aria-label": title },
    el("table.grid", el("thead", el("tr", headings)), el("tbody", rows)),
  );
}

/** @type {(knew: Knew, look?: string) => import("../../parts/dom.js").Drawn} */
const meaningOf = (knew, look) => el("span", { class: look }, say(`knew_${knew}`));

/** @param {Grid} grid */
function gridPanel(grid) {
  const missed = grid.words.filter(({ named_by }) => !named_by);
  const chips = missed.map(({ word, meaning }) =>
    el("li", el("bdi", word), meaning && el("small", { dir: "auto" }, meaning)),
  );
  const key = /** @type {const} */ (["named", "misspelt", "tried"]).map((knew) =>
    el("li", el(`span.sign.${knew}`, SIGNS[knew]), meaningOf(knew)),
  );
  return el(
    "section.panel",
    el("h2", { dir: "auto" }, grid.title),
    grid.letters && el("p.note", say("lettersDealt", { letters: [...grid.letters].join(" ") })),
    el("h3", say(grid.asks_all ? "nobodyNamed" : "nobodyNamedOfBestKnown")),
    chips.length ? el("ul.chips.word-list.nobody", chips) : el("p.note", say("allWereNamed")),
    el("h3", say("everyWord")),
    el("ul.row.key", key),
    gridTable(grid),
  );
}

/** @param {Pupil} pupil */
function pupilCard({ name, points, words, misspellings }) {
  const slips = misspellings.map(({ text, word, counted }) =>
    el("li", { dir: "auto" }, say(counted ? "slip" : "slipRefused", { text, word })),
  );
  return el(
    "li",
    el("h3", { dir: "auto" }, name),
    el("small", [say("words", { count: words }), say("points", { count: points })].join(" · ")),
    slips.length > 0 && el("ul.slips", slips),
  );
}

export function reportScreen() {
  const shown = report.value;
  const table = recall().rooms.find(({ key, seats }) => key && seats.length);
  const back = table && `#${table.isTable ? "table" : "room"}=${table.code}`;
  return screenOf(
    "report",
    el(
      "nav.spread.wraps.screen-only",
      el("a.button.back", { href: "#classes" }, icon("back"), say("allClasses")),
      table && el("a.button", { href: back }, say("backToRoom", { code: table.code })),
    ),
    el("h1", say("whoKnewWhat")),
    report.error && problem(report.error, () => report.load()),
    !shown && !report.error && el("p.note", say("loading")),
    shown && [
      el("p.note", facts(shown)),
      el(
        "div.row.screen-only",
        button(say("print"), () => print()),
        button(say("downloadCsv"), () => download(shown)),
        button(say("eraseClass"), erase, { class: "quiet" }),
      ),
      shown.grids.map(gridPanel),
      el(
        "section.panel",
        el("h2", say("pupilsAndMisspellings")),
        el("ul.pupils", shown.pupils.map(pupilCard)),
      ),
    ],
  );
}
