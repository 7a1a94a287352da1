// Short news that shows at the top of any screen, and the one dialog that may be open.

import { el, redraw } from "../parts/dom.js";

/** @import { Children } from "../parts/dom.js" */

const NOTICE_MS = 6000;

let [notice, timer] = ["", 0];
/** @type {((close: () => null) => Children) | null} */
let drawDialog = null;

/** @param {string} text */
export function notify(text) {
  clearTimeout(timer);
  notice = text;
  if (text) timer = setTimeout(() => notify(""), NOTICE_MS);
  // This may be called while the page is being drawn.
  queueMicrotask(redraw);
}

/** @param {string} [standing] Shown for as long as it is passed. */
export function notices(standing) {
  return el(
    "div.notices",
    { role: "status", key: "notices" },
    standing && el("p.standing", standing),
    notice && el("p", { dir: "auto" }, notice),
  );
}

/** @param {(close: () => null) => Children} draw It is called at each redraw, so it stays fresh. */
export function openDialog(draw) {
  drawDialog = draw;
  redraw();
}

/** @returns {null} Nothing to draw, for a dialog that finds itself out of date. */
export function closeDialog() {
  drawDialog = null;
  document.querySelector("dialog")?.close();
  queueMicrotask(redraw);
  return null;
}

export const openedDialog = () => drawDialog?.(closeDialog);
