// The trace, and what of it the viewer shows now.
import { pageData } from "qtpw/dom";

/** @type {import("qtpw/types").Trace} */
export const trace = pageData();

/** @typedef {"Errors" | "Source" | "Log" | "Messages" | "Environment"} Panel */
/** @typedef {"Before" | "After" | "Difference"} Side */

export const state = {
  step: -1,
  side: /** @type {Side} */ ("After"),
  panel: /** @type {Panel} */ (trace.status === "passed" ? "Source" : "Errors"),
  /** The elements of the picture that shows. */
  items: /** @type {import("qtpw/types").Item[]} */ ([]),
  /** The refs of the element under the pointer, and of the one that was clicked; 0 for none. */
  hovered: 0,
  picked: 0,
};

/** @type {{keys: (keyof typeof state)[], show: () => void}[]} */
const watchers = [];

/**
 * Calls show whenever one of these parts of the state changes, and once at the start.
 * @param {(keyof typeof state)[]} keys
 * @param {() => void} show
 */
export function watch(keys, show) {
  watchers.push({ keys, show });
}

/** @param {Partial<typeof state>} change */
export function update(change) {
  const due = watchers.filter(({ keys }) => keys.some((key) => key in change && change[key] !== state[key]));
  Object.assign(state, change);
  for (const { show } of due) show();
}

/** Shows everything for the first time. */
export function start() {
  Object.assign(state, viewOf(trace.opensAt));
  for (const { show } of watchers) show();
}

/** @param {number} index */
export function selectStep(index) {
  if (trace.steps[index]) update(viewOf(index));
}

/**
 * An action shows best before it has changed its target, and everything else as it ended.
 * @param {number} index
 * @returns {Partial<typeof state>}
 */
function viewOf(index) {
  const step = trace.steps[index];
  if (!step) return {};
  const side = step.comparison ? "Difference" : step.point && !step.failure ? "Before" : "After";
  return { step: index, side, picked: step.ref, hovered: 0 };
}

/** @returns {import("qtpw/types").Step | undefined} */
export function currentStep() {
  return trace.steps[state.step];
}

/** The number of the frame that shows. */
export function currentFrame() {
  const step = currentStep();
  if (!step) return trace.frames.length;
  return state.side === "Before" ? step.before : step.after;
}
