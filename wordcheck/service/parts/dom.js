// Drawing. A page is a function of its state, and Preact brings the document up to date with it.
// Strings become text nodes, so nothing that a player types is ever read as markup.

import { Component, h, render } from "./vendor/preact.js";

export { Component, h };

/** @typedef {import("./vendor/preact.js").ComponentChildren} Children */
/** @typedef {import("./vendor/preact.js").VNode<any>} Drawn */

/**
 * An element, as in `el("p.note.small", { id: "hint" }, "text")`. The attributes may be left out.
 * @param {string} selector
 * @param {Record<string, unknown> | Children} [first]
 * @param {Children[]} children
 * @returns {Drawn}
 */
export function el(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  // Preact's own nodes have no constructor.
  const hasAttributes = first?.constructor === Object;
  const attributes = /** @type {Record<string, unknown>} */ (hasAttributes ? first : {});
  const names = [...classes, attributes.class].filter(Boolean).join(" ") || undefined;
  return h(tag, { ...attributes, class: names }, hasAttributes ? null : first, ...children);
}

/**
 * The names whose values are true, for a `class` attribute.
 * @param {Record<string, unknown>} flags
 */
export const classesOf = (flags) =>
  Object.keys(flags)
    .filter((flag) => flags[flag])
    .join(" ");

/** @type {() => Children} */
let page = () => null;

/** Draws the page again. Call it after changing any state. */
export function redraw() {
  render(page(), /** @type {HTMLElement} */ (document.getElementById("app")));
}

/** @param {() => Children} draw */
export function mount(draw) {
  page = draw;
  ignoreSecondTaps();
  redraw();
}

/**
 * A screen's frame. When its `name` changes, the page scrolls to the top and the focus moves to
 * the element marked `data-focus`, or else the heading, so that a screen reader follows.
 * @param {string} name
 * @param {Children[]} children
 */
export function screenOf(name, ...children) {
  return el(`main.${name}`, { key: name, id: name, ref: enterScreen }, ...children);
}

/** @param {HTMLElement | null} main */
function enterScreen(main) {
  const target = main?.querySelector("[data-focus]") ?? main?.querySelector("h1");
  if (!(target instanceof HTMLElement)) return;
  if (target.matches("h1")) target.tabIndex = -1;
  scrollTo(0, 0);
  target.focus({ preventScroll: true });
}

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** When a tap takes its button away, the second half of a double tap must not press another. */
function ignoreSecondTaps() {
  /** @type {{ button: Element, tap: MouseEvent } | null} */
  let last = null;
  /** @param {MouseEvent} tap */
  const watch = (tap) => {
    if (!tap.detail || !(tap.target instanceof Element)) return; // A key pressed it.
    if (
      last &&
      !last.button.isConnected &&
      tap.timeStamp - last.tap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < DOUBLE_TAP_PIXELS
    ) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = { button: tap.target.closest("button, a") ?? tap.target, tap };
  };
  addEventListener("click", watch, true);
}

const TICK_MS = 100;

/** Draws `props.draw` again as time passes, without the rest of the page. */
class Ticking extends /** @type {typeof Component<{ draw: () => Children }>} */ (Component) {
  timer = 0;

  componentDidMount() {
    this.timer = setInterval(() => this.forceUpdate(), TICK_MS);
  }

  componentWillUnmount() {
    clearInterval(this.timer);
  }

  render() {
    return this.props.draw();
  }
}

/** @param {() => Children} draw */
export const ticking = (draw) => h(Ticking, { draw });

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
