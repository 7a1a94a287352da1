// How others get into the room: its code, a QR code, and help for when no phone can connect.

import { button, problem } from "../parts/controls.js";
import { el, redraw } from "../parts/dom.js";
import { say } from "../parts/say.js";

/** @import { Room } from "./room.js" */

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

let chosenLink = 0;

/** @param {string} link */
function addressOf(link) {
  const { host, pathname } = new URL(link);
  return host + pathname.replace(/\/$/, "");
}

/** @param {Room} room */
export function invitation(room) {
  const { code, details } = room;
  // A server that lists no address of its own may still be reached through a proxy.
  const ownLink = LOOPBACK.test(location.hostname) ? undefined : location.href.split("#")[0];
  const link = details.value && (details.value.links[chosenLink] ?? ownLink);
  const tiles = [...code].map((letter, at) => el("span.tile", { style: { "--at": at } }, letter));
  return el(
    "div.invitation",
    link &&
      el("img.qr", {
        src: `v1/rooms/${code}/qr.svg?link=${chosenLink}`,
        alt: say("qrCode", { link }),
      }),
    el(
      "div.stack",
      link && el("p", say("scanOrOpen"), el("strong.address", addressOf(link))),
      details.value && !link && el("p", say("noNetwork")),
      !details.value && details.error && problem(details.error, () => details.load()),
      el("p.eyebrow", say("code")),
      el("p.code", { role: "img", "aria-label": [...code].join(" "), "data-code": code }, tiles),
    ),
  );
}

/** @param {Room} room */
export function connectionHelp(room) {
  const links = room.details.value?.links ?? [];
  const choose = (/** @type {number} */ place) => {
    chosenLink = place;
    redraw();
  };
  const address = (/** @type {string} */ link, /** @type {number} */ place) =>
    button(addressOf(link), () => choose(place), {
      "aria-pressed": place === chosenLink,
      class: "quiet",
    });
  const tips = /** @type {const} */ ([
    "helpSameWifi",
    "helpFirewall",
    "helpGuestWifi",
    "helpHotspot",
  ]);
  return [
    el(
      "ul.tips",
      tips.map((tip) => el("li", say(tip))),
    ),
    links.length > 1 && [el("p", say("helpOtherAddresses")), el("div.row", links.map(address))],
  ];
}
