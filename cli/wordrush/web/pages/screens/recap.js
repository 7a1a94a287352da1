// The recap after a round of practice or the daily.

import { button } from "../../parts/controls.js";
import { el, screenOf } from "../../parts/dom.js";
import { say } from "../../parts/say.js";
import { bars, historyCharts } from "../charts.js";
import { command, remark, topBar } from "../frame.js";
import { stats, titleOf } from "../history.js";
import { notify } from "../notices.js";
import { confetti, missedPanel, sectionPanel } from "./results.js";
import { disputable, offerToKeep, ruling } from "./stopped.js";

/** @import { Room } from "../room.js" */
/** @import { Live, Practice, Round, View } from "../views.js" */

// These sections of the server's recap are drawn in other ways here.
const DRAWN_APART = ["share", "words", "missed"];

/** The clipboard's own interface is only for HTTPS and localhost, which a phone here never has. */
function copyResult() {
  getSelection()?.selectAllChildren(/** @type {Node} */ (document.getElementById("share")));
  notify(say(document.execCommand("copy") ? "copied" : "copyByHand"));
}

/** @param {string[]} lines */
function sharePanel(lines) {
  return el(
    "section.panel",
    el("h2", say("share")),
    el("p.share", { id: "share" }, lines.join("\n")),
    button(say("copy"), copyResult),
  );
}

/**
 * @param {Room} room
 * @param {View} view
 * @param {Live} live
 * @param {Practice} practice
 * @param {Round} round
 */
export function recapScreen(room, view, live, practice, round) {
  const { why, headline, best, is_best, sections = [] } = practice.recap ?? {};
  const times = round.answers
    .filter(({ counts }) => counts)
    .map(({ word, seconds }) => ({
      label: word,
      value: seconds,
      text: say("seconds", { count: seconds }),
    }));
  const history =
    view.has_owner &&
    stats.value?.find(({ name }) => name.toLowerCase() === view.you?.toLowerCase());
  // With no history, every word would be new.
  const moments = sections.filter(
    ({ name }) => !DRAWN_APART.includes(name) && (view.has_owner || name !== "new"),
  );
  const add = (/** @type {string} */ text) =>
    button(say("addWord", { word: text }), () => room.send("add-word", { text }), {
      class: "quiet",
    });
  return screenOf(
    "recap",
    topBar(room, view),
    is_best && view.has_owner && confetti(),
    el(
      "div.stack",
      el(
        "div.headline",
        el("p.eyebrow", why),
        el("span.tile.score", { "aria-hidden": true }, practice.score),
        el("h1", { dir: "auto" }, headline),
        el("p", view.has_owner && best),
      ),
      ruling(room, live),
      disputable(room, live),
      offerToKeep(room, live),
      remark(live),
      el(
        "div.row",
        command(room, "next", say(practice.is_daily ? "practiseMore" : "playAgain"), "primary"),
        room.can("add-word") && practice.addable.map(add),
      ),
      practice.is_daily && practice.share.length > 0 && sharePanel(practice.share),
      practice.mode !== "meanings" && bars(say("thinkingTime"), times),
    ),
    el(
      "div.stack",
      missedPanel(round),
      el("div.moments", moments.map(sectionPanel)),
      history && !practice.task && historyCharts(history, titleOf),
    ),
  );
}
