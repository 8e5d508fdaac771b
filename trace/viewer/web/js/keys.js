// The viewer's keys, and the sheet that lists them.
import { h } from "qtpw/dom";
import { switchTheme } from "qtpw/header";
import { panelNames } from "qtpw/panels";
import { selectStep, state, trace, update } from "qtpw/state";
import { moveStep } from "qtpw/steps";

/** @type {{shown: string[], does: string, keys: Record<string, () => void>}[]} */
const bindings = [
  { shown: ["↑", "↓"], does: "Previous and next step", keys: { ArrowUp: () => moveStep(-1), ArrowDown: () => moveStep(1) } },
  { shown: ["Home", "End"], does: "First and last step", keys: { Home: () => moveStep(-Infinity), End: () => moveStep(Infinity) } },
  { shown: ["←", "→"], does: "Before and after", keys: { ArrowLeft: () => update({ side: "Before" }), ArrowRight: () => update({ side: "After" }) } },
  { shown: ["F"], does: "Next failure", keys: { f: nextFailure } },
  { shown: ["1", "5"], does: "The panels, from first to last", keys: Object.fromEntries(panelNames.map((panel, i) => [i + 1, () => update({ panel })])) },
  { shown: ["E"], does: "Walk the elements with ↑ and ↓", keys: { e: () => control("[role=tree]").focus() } },
  { shown: ["C"], does: "Copy the element's locator", keys: { c: () => control(".locator button")?.click() } },
  { shown: ["/"], does: "Filter the steps", keys: { "/": () => control("#steps input").focus() } },
  { shown: ["Esc"], does: "Back to the steps", keys: { Escape: () => control("[role=listbox]").focus() } },
  { shown: ["T"], does: "Light or dark", keys: { t: switchTheme } },
  { shown: ["?"], does: "This list", keys: { "?": () => sheet.showModal() } },
];

/** @type {HTMLDialogElement} */
const sheet = h("dialog", { "aria-label": "Keys", click: () => sheet.close() }, h("h2", {}, "Keys"),
  h("dl", {}, ...bindings.flatMap(({ shown, does }) => [h("dt", {}, ...shown.map((key) => h("kbd", {}, key))), h("dd", {}, does)])));

/** @param {string} selector */
function control(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

function nextFailure() {
  const failures = trace.steps.flatMap((step, i) => (step.failed && !step.group ? [i] : []));
  selectStep(failures.find((i) => i > state.step) ?? failures[0]);
}

/** Starts listening, and returns the button that lists the keys. */
export function keys() {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement && event.key !== "Escape";
    if (typing || sheet.open || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const act = bindings.find(({ keys }) => Object.hasOwn(keys, key))?.keys[key];
    if (!act) return;
    event.preventDefault();
    act();
  });
  return h("span", {}, h("button", { class: "tool", title: "Keys", "aria-label": "Keys", click: () => sheet.showModal() }, "?"), sheet);
}
