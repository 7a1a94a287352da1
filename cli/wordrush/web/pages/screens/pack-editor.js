// How a list was read, and mending it before it is saved.

import { button, icon, iconButton, problem, textBox, withValue } from "../../parts/controls.js";
import { el, redraw, screenOf } from "../../parts/dom.js";
import { logo } from "../../parts/pieces.js";
import { language, say } from "../../parts/say.js";

/** @import { Draft, Entry, Pack } from "../pack-draft.js" */

// prettier-ignore
const LANGUAGES = [
  "bg", "ca", "cs", "cy", "da", "de", "el", "en", "es", "et", "fi", "fr", "ga", "hu", "id", "is",
  "it", "la", "lt", "lv", "nb", "nl", "pl", "pt", "ro", "ru", "sk", "sl", "sv", "tr", "uk",
];
const ENCODINGS = ["utf-8", "utf-16", "cp1250", "cp1251", "cp1252", "mac-roman"];
const languageNames = new Intl.DisplayNames(language, { type: "language" });

/** @param {string} code */
function nameOf(code) {
  try {
    return languageNames.of(code) ?? code;
  } catch {
    return code; // A pack's own code need not be one that browsers can parse.
  }
}

/**
 * @param {string} label
 * @param {string[][]} options Each is a value and its words.
 * @param {string} value
 * @param {(value: string) => unknown} action
 */
function menu(label, options, value, action) {
  const drawn = options.map(([each, text]) => el("option", { value: each }, text));
  const select = el("select", { value, "aria-label": label, onChange: withValue(action) }, drawn);
  return el("label.field", { key: label }, el("span.eyebrow", label), select);
}

/** @param {Draft} draft */
function layoutForm(draft) {
  const { columns = [], sheets = [] } = draft.reading ?? {};
  const named = (/** @type {string[]} */ values) => values.map((value) => [value, value]);
  /** @type {(name: string, label: string, options: string[][]) => unknown} */
  const choice = (name, label, options) =>
    menu(
      label,
      [["", say(name === "split_by" ? "noColumn" : "automatic")], ...options],
      draft.options[name] ?? "",
      (value) => draft.read({ [name]: value }),
    );
  /** @type {(name: string, label: string) => unknown} */
  const typed = (name, label) => {
    const onChange = withValue((value) => draft.read({ [name]: value }));
    const box = { defaultValue: draft.options[name], placeholder: say("automatic"), onChange };
    return el("label.field", { key: label }, el("span.eyebrow", label), textBox(box));
  };
  const headers = [
    ["true", say("firstRowHeadings")],
    ["false", say("firstRowWords")],
  ];
  const fields = [
    sheets.length > 1 && choice("sheet", say("sheet"), named(sheets)),
    columns.length > 0 && [
      choice("column", say("wordsColumn"), named(columns)),
      choice("meanings", say("meaningsColumn"), [["none", say("noColumn")], ...named(columns)]),
      choice("split_by", say("splitColumn"), named(columns)),
    ],
    choice("header", say("firstRow"), headers),
    typed("separator", say("separator")),
    typed("row_separator", say("rowSeparator")),
    draft.source?.name && choice("encoding", say("encoding"), named(ENCODINGS)),
  ];
  return el(
    "details.panel",
    { key: "layout", open: !draft.reading || undefined },
    el("summary", say("readItOtherwise")),
    el("div.pack-fields", fields),
    el("small", say("separatorHint")),
  );
}

/** @param {Draft} draft */
function account({ reading }) {
  if (!reading) return null;
  const lines = (/** @type {"Merged" | "Changed" | "Skipped"} */ kind) =>
    reading.events
      .filter(({ action }) => action === kind)
      .map(({ line, what }) => say(`line${kind}`, { line, what }));
  const list = (/** @type {string[]} */ texts, /** @type {string} */ label) =>
    el(
      "ul.account",
      { tabIndex: 0, "aria-label": label },
      texts.map((text) => el("li", { dir: "auto" }, text)),
    );
  // A line that was left out matters most. Nearly every line of a list with articles is changed.
  const [told, changed] = [
    [...lines("Skipped"), ...lines("Merged"), ...reading.notes],
    lines("Changed"),
  ];
  const tidied = say("linesTidied", { count: changed.length });
  return (
    told.length + changed.length > 0 &&
    el(
      "section.panel",
      el("h2", say("howItWasRead")),
      told.length > 0 && list(told, say("howItWasRead")),
      changed.length > 0 && el("details", el("summary", tidied), list(changed, tidied)),
    )
  );
}

/**
 * @param {Draft} draft
 * @param {Pack} pack
 * @param {Entry} entry
 * @param {number} at
 */
function entryRow(draft, pack, entry, at) {
  const number = at + 1;
  // Nothing is redrawn for a key, which would be slow with a long list.
  const box = (/** @type {"word" | "meaning"} */ field) =>
    textBox({
      id: `${field}-${entry.row}`,
      class: field,
      lang: field === "word" ? pack.language : undefined,
      maxLength: 300,
      defaultValue: entry[field],
      placeholder: say(`${field}Heading`),
      "aria-label": say(`${field}Number`, { number }),
      "aria-describedby": entry.doubt ? `doubt-${entry.row}` : undefined,
      onInput: withValue((text) => {
        [entry[field], draft.isMended] = [text, true];
        if (field !== "word" || !entry.doubt) return;
        entry.doubt = "";
        redraw();
      }),
    });
  const remove = () => {
    pack.entries.splice(at, 1);
    draft.isMended = true;
    redraw();
    document.getElementById(`word-${(pack.entries[at] ?? pack.entries.at(-1))?.row}`)?.focus();
  };
  return el(
    "li",
    { key: entry.row, class: entry.doubt && "doubted" },
    box("word"),
    box("meaning"),
    iconButton("refused", say("removeEntry", { number }), remove),
    entry.doubt && el("small", { id: `doubt-${entry.row}` }, say("doubt", { why: entry.doubt })),
  );
}

/**
 * @param {Draft} draft
 * @param {Pack} pack
 */
function packForm(draft, pack) {
  const isOnly = draft.reading?.packs.length === 1;
  const retitle = withValue((title) => {
    pack.title = title;
    if (isOnly) draft.options.title = title;
  });
  const setLanguage = (/** @type {string} */ code) => {
    pack.language = draft.options.language = code;
    if (!draft.isMended) draft.read();
  };
  const languages = [...new Set([...LANGUAGES, pack.language])]
    .map((code) => [code, nameOf(code)])
    .sort((one, other) => one[1].localeCompare(other[1]));
  const add = () => {
    const row = draft.addTo(pack);
    redraw();
    document.getElementById(`word-${row}`)?.focus();
  };
  const title = { value: pack.title, autocapitalize: "sentences", onInput: retitle };
  const doubts = pack.entries.filter(({ doubt }) => doubt).length;
  return el(
    "section.panel",
    el(
      "div.pack-fields",
      el("label.field", el("span.eyebrow", say("packTitle")), textBox(title)),
      menu(say("packLanguage"), languages, pack.language, setLanguage),
    ),
    el("h2", { "aria-live": "polite" }, say("words", { count: pack.entries.length })),
    doubts > 0 && el("p.doubts", say("doubtCount", { count: doubts })),
    el("small", say("spellingsHint")),
    el(
      "ol.entries",
      pack.entries.map((entry, at) => entryRow(draft, pack, entry, at)),
    ),
    button([icon("plus"), say("addEntry")], add, { class: "quiet" }),
  );
}

/**
 * @param {Draft} draft
 * @param {(saved: { slugs: string[], notes: string[] } | null) => unknown} leave
 */
export function editorScreen(draft, leave) {
  const cancel = () => (!draft.isMended || confirm(say("confirmDiscard"))) && leave(null);
  const save = async (/** @type {boolean} */ replace) => {
    await draft.rereading;
    const saved = !draft.isBusy && (await draft.save(replace));
    if (saved) leave(saved);
  };
  const back = button([icon("back"), say("yourPacks")], cancel, { class: "button back" });
  return screenOf(
    "pack-editor",
    el("header.spread.wraps.plain-bar", back, logo()),
    el("h1.centred", say("checkTheList")),
    !draft.reading && !draft.error && el("p.note.centred", say("readingList")),
    account(draft),
    draft.source && (draft.reading || draft.error) && layoutForm(draft),
    draft.reading?.packs.map((pack) => packForm(draft, pack)),
    el(
      "div.stack.saving",
      draft.error && problem(draft.error),
      draft.isTitleTaken && button(say("replacePack"), () => save(true)),
      draft.reading &&
        button(say(draft.isBusy ? "readingList" : "savePack"), () => save(false), {
          class: "primary",
          "aria-disabled": draft.isBusy,
        }),
    ),
  );
}
