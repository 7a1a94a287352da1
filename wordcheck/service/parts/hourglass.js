// The hourglass. It only draws the share of sand that it is given.

import { el } from "./dom.js";

const GLASS =
  "M11 10h38c0 20-3 25-16 33v4c13 8 16 13 16 33H11c0-20 3-25 16-33v-4C14 35 11 30 11 10z";
const NECK = 45;
const FLOOR = 80;
const DEPTH = 29;

/**
 * @param {number} share The part of the sand that is on top, from 0 to 1.
 * @param {boolean} running
 */
export function hourglass(share, running) {
  // A bulb narrows towards the neck, so the last of the sand sinks fastest.
  const top = NECK - DEPTH * share ** 0.62;
  const heap = FLOOR - DEPTH * 0.82 * (1 - share);
  const peak = Math.min(7, (1 - share) * 40);
  const dip = Math.min(4, share * 20, (1 - share) * 40);
  return el(
    "svg.hourglass",
    { viewBox: "0 0 60 90", "aria-hidden": "true", "data-share": share.toFixed(2) },
    el("clipPath", { id: "bulbs" }, el("path", { d: GLASS })),
    el("path.glass", { d: GLASS }),
    el(
      "g.sand",
      { "clip-path": "url(#bulbs)" },
      share > 0 && el("path", { d: `M8 ${top}Q30 ${top + dip * 2} 52 ${top}V${NECK}H8z` }),
      el("path", { d: `M8 ${heap}Q22 ${heap} 30 ${heap - peak}Q38 ${heap} 52 ${heap}V82H8z` }),
      running && share > 0 && el("path.stream", { d: `M30 ${NECK - 1}V${FLOOR}` }),
    ),
    el("path.rim", { d: GLASS }),
    el("path.gleam", { d: "M16 15c.3 7 1 11 3.5 15M16 75c.2-4 .6-7 1.5-10" }),

    el("rect.cap", { x: 5, y: 1, width: 50, height: 9, rx: 4.5 }),
    el("rect.cap", { x: 5, y: 80, width: 50, height: 9, rx: 4.5 }),
  );
}
