// Buttons, forms, dialogs and icons.

import { el } from "./dom.js";
import { language, languageNames, say, switchLanguage } from "./say.js";

/** @import { Children } from "./dom.js" */

// Strokes on a 24 by 24 grid.
const ICONS = {
  accepted: "M5 12.5l4.5 4.5L19 7.5",
  refused: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  unsure: "M8.5 8.5a3.5 3.5 0 1 1 5.6 2.8c-1.3 1-2.1 1.6-2.1 3.2M12 19v.01",
  waiting: "M5.5 12v.01M12 12v.01M18.5 12v.01",
  back: "M14.5 5l-7 7 7 7",
  send: "M5 12h14M13 6l6 6-6 6",
  pause: "M8.5 6v12M15.5 6v12",
  menu: "M5 7h14M5 12h14M5 17h14",
  plus: "M12 5v14M5 12h14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 0 1 0 5M19 7a8 8 0 0 1 0 10",
  muted: "M4 10v4h3l5 4V6l-5 4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const stroke = el("path", { d: ICONS[name] });
  return el("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, stroke);
}

/**
 * @param {Children} label
 * @param {() => unknown} action
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, action, attributes) {
  return el("button", { type: "button", onClick: () => action(), ...attributes }, label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, unknown>} [attributes]
 */
export function iconButton(name, label, action, attributes) {
  const named = { class: "round", "aria-label": label, title: label };
  return button(icon(name), action, { ...named, ...attributes });
}

/**
 * A form around one text box, which keeps its own text so that a redraw can't disturb typing.
 * @param {string} selector
 * @param {(text: string, box: HTMLInputElement) => unknown} action Called unless the box is blank.
 * @param {Children[]} children
 */
export function textForm(selector, action, ...children) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} submission */
  const onSubmit = (submission) => {
    submission.preventDefault();
    const box = /** @type {HTMLInputElement} */ (submission.currentTarget.querySelector("input"));
    if (box.value.trim()) action(box.value.trim(), box);
    else box.focus();
  };
  return el(selector, { onSubmit }, ...children);
}

/**
 * A text box that the phone doesn't correct: the referee must see what the player typed.
 * @param {Record<string, unknown>} attributes
 */
export function textBox(attributes) {
  const box = { dir: "auto", maxLength: 200, enterkeyhint: "go", ref: switchOffCorrections };
  return el("input", { ...box, autocomplete: "off", autocapitalize: "none", ...attributes });
}

/**
 * Browsers disagree on the types of these two properties, but not on the attributes.
 * @param {HTMLElement | null} box
 */
function switchOffCorrections(box) {
  box?.setAttribute("autocorrect", "off");
  box?.setAttribute("spellcheck", "false");
}

/** @param {(text: string) => unknown} action */
export const withValue = (action) => (/** @type {Event} */ change) =>
  action(/** @type {HTMLInputElement} */ (change.currentTarget).value);

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} action
 * @param {string} [hint]
 */
export function toggle(label, checked, action, hint) {
  const onChange = (/** @type {Event} */ change) =>
    action(/** @type {HTMLInputElement} */ (change.currentTarget).checked);
  return el(
    "label.toggle",
    el("span", label, hint && el("small", hint)),
    el("input", { type: "checkbox", role: "switch", checked, onChange }),
  );
}

/**
 * A row of choices, of which one is taken.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} action
 */
export function choices(label, options, chosen, action) {
  const radios = options.map(([value, text]) => {
    const state = { checked: value === chosen, onChange: () => action(value) };
    return el("label", el("input", { type: "radio", name: label, ...state }), el("span", text));
  });
  return el("fieldset.choices", el("legend", label), el("div", radios));
}

export const languageSwitch = () =>
  choices(say("language"), languageNames(), language, switchLanguage);

/** @param {HTMLDialogElement | null} element */
function showModal(element) {
  if (element && !element.open) element.showModal();
}

/**
 * A dialog, open for as long as it is drawn. `onClose` must stop drawing it.
 * @param {string} title
 * @param {() => unknown} onClose
 * @param {Children[]} children
 */
export function dialog(title, onClose, ...children) {
  // Closing it this way gives the focus back to the button that opened it.
  const shut = () => document.querySelector("dialog")?.close();
  // The event comes late, by when another dialog may have taken this one's place.
  const onShut = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLDialogElement && target.isConnected && !target.open) onClose();
  };
  return el(
    "dialog",
    { key: title, ref: showModal, onClose: onShut, "aria-label": title },
    el("div.spread", el("h2", { dir: "auto" }, title), iconButton("refused", say("close"), shut)),
    ...children,
  );
}

/**
 * @param {string} text
 * @param {() => unknown} [retry]
 */
export function problem(text, retry) {
  return el("div.problem", { role: "alert" }, el("p", text), retry && button(say("retry"), retry));
}
