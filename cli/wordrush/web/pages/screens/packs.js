// The owner's packs: bringing in a list, and the ways to play one.

import { button, problem, withValue } from "../../parts/controls.js";
import { el, redraw } from "../../parts/dom.js";
import { say } from "../../parts/say.js";
import { ownersKey } from "../memory.js";
import { Draft, ownPacks } from "../pack-draft.js";
import { plainScreen, practiseWith } from "./home.js";
import { editorScreen } from "./pack-editor.js";

/** @import { OwnPack } from "../pack-draft.js" */
/** @typedef {(settings: object) => unknown} OpenTable */

const CLASS_GLASS = 120;

let draft = new Draft();
/** @type {{ slugs: string[], notes: string[] } | null} */
let saved = null;

addEventListener("beforeunload", (leaving) => draft.isMended && leaving.preventDefault());

export function loadPacks() {
  saved = null;
  if (ownersKey()) ownPacks.load();
}

/** @param {FileList | null | undefined} files */
const takeFile = (files) => files?.length && draft.take(files[0]);

// Anywhere on the page, since a browser would leave it to show a file that misses its mark.
for (const kind of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(kind, (drag) => {
    const isHere = document.querySelector("main.packs, main.pack-editor");
    if (!isHere || !drag.dataTransfer?.types.includes("Files")) return;
    drag.preventDefault();
    if (kind === "drop" && document.getElementById("pasted")) takeFile(drag.dataTransfer.files);
  });
}

function newList() {
  const limits = ownPacks.value?.limits;
  /** @param {SubmitEvent} submission */
  const onSubmit = (submission) => {
    submission.preventDefault();
    if (draft.pasted.trim()) draft.take(new Blob([draft.pasted]));
    else document.getElementById("pasted")?.focus();
  };
  const box = el("textarea", {
    id: "pasted",
    rows: 7,
    dir: "auto",
    placeholder: say("listExample"),
    value: draft.pasted,
    onInput: withValue((text) => (draft.pasted = text)),
  });
  const onChange = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => {
    takeFile(currentTarget.files);
    currentTarget.value = "";
  };
  return el(
    "form.panel",
    { onSubmit },
    el("h2", say("newList")),
    el("label.field", el("span.eyebrow", say("pasteList")), box),
    draft.error && problem(draft.error),
    el("button.primary", say(draft.isBusy ? "readingList" : "readList")),
    el("label.button.drop", say("chooseFile"), el("input.unseen", { type: "file", onChange })),
    limits && el("small", say("listLimits", { megabytes: limits.bytes / 1e6, ...limits })),
  );
}

/**
 * @param {OwnPack} pack
 * @param {OpenTable} openTable
 */
function packPanel({ slug, title, entries, meanings }, openTable) {
  const categories = [slug];
  const withClass = { categories, mode: "everyone", whole_list: true, rounds: 1 };
  const sizes = [
    say("words", { count: entries }),
    meanings > 0 && say("meaningCount", { count: meanings }),
  ];
  const mend = () => {
    draft = new Draft();
    draft.open(slug);
  };
  return el(
    "section.panel.own-pack",
    { key: slug, "aria-labelledby": `pack-${slug}` },
    el(
      "div",
      el("h2", { id: `pack-${slug}`, dir: "auto" }, title),
      el("small", sizes.filter(Boolean).join(" · ")),
    ),
    button(say("playWithClass"), () => openTable({ ...withClass, glass: CLASS_GLASS }), {
      class: saved?.slugs.includes(slug) && "primary",
    }),
    el(
      "div.row",
      button(say("playInTurns"), () => openTable({ categories }), { class: "quiet" }),
      button(say("practice"), () => practiseWith(slug, meanings > 0), { class: "quiet" }),
      button(say("mendPack"), mend, { class: "quiet" }),
    ),
  );
}

/**
 * @param {OpenTable} openTable
 * @param {string} tableError Why no table could be opened.
 */
export function packsScreen(openTable, tableError) {
  if (!ownersKey()) return plainScreen("packs", say("yourPacks"), problem(say("packsNeedKey")));
  if (draft.reading || draft.source) {
    return editorScreen(draft, (outcome) => {
      const { pasted } = draft;
      [draft, saved] = [new Draft(), outcome];
      if (!outcome) draft.pasted = pasted;
      redraw();
    });
  }
  const { packs = [], problems = [] } = ownPacks.value ?? {};
  const panels = packs.map((pack) => packPanel(pack, openTable));
  return plainScreen(
    "packs",
    say("yourPacks"),
    ownPacks.error && problem(ownPacks.error, () => ownPacks.load()),
    tableError && problem(tableError),
    saved &&
      el(
        "div.centred",
        { role: "status" },
        el("strong", say("packSaved")),
        saved.notes.map((note) => el("small", note)),
      ),
    saved ? [panels, newList()] : [newList(), panels],
    problems.map((text) => problem(text)),
  );
}
