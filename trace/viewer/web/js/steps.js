// The list of steps. Only the rows in view exist, as a trace may have very many.
import { empty, fill, h, icon, searchBox } from "qtpw/dom";
import { duration } from "qtpw/format";
import { selectStep, state, trace, watch } from "qtpw/state";

const rowHeight = 46;

/** @type {Set<number>} */
const folded = new Set();
let words = "";
let listed = listedSteps();

/** The indexes of the steps that the filter and the folded groups leave. */
function listedSteps() {
  let hideBelow = Infinity;
  return trace.steps.flatMap((step, i) => {
    if (words) return step.title.toLowerCase().includes(words) ? [i] : [];
    if (step.depth > hideBelow) return [];
    hideBelow = folded.has(i) ? step.depth : Infinity;
    return [i];
  });
}

/** @param {number} by how many listed steps down or, if negative, up */
export function moveStep(by) {
  const beyond = by > 0 ? listed.filter((i) => i > state.step) : listed.filter((i) => i < state.step).reverse();
  selectStep(beyond[Math.min(Math.abs(by), beyond.length) - 1]);
}

/** @param {import("qtpw/types").Step} step */
export function kindOf(step) {
  if (step.failed) return "failed";
  if (step.failure) return "retried";
  return step.kind === "assertion" ? "passed" : step.kind === "action" ? "action" : "read";
}

/**
 * What a step does, without its locator and its timeout.
 * @param {import("qtpw/types").Step} step
 */
function callOf({ title, locator }) {
  const at = locator ? title.indexOf(locator) : -1;
  return at < 0 ? title : title.slice(at + locator.length).replace(/^\)?(\.Within\(.*?\))?\./, "");
}

export function steps() {
  const rows = h("div", { class: "rows" });
  const list = h("div", { class: "scroll", role: "listbox", "aria-label": "Steps", tabindex: 0, scroll: draw }, rows);

  function relist() {
    listed = listedSteps();
    draw();
  }

  /** @param {number} group */
  function fold(group) {
    if (!folded.delete(group)) folded.add(group);
    relist();
  }

  function draw() {
    rows.style.height = `${listed.length * rowHeight}px`;
    const first = Math.max(0, Math.floor(list.scrollTop / rowHeight) - 5);
    const inView = listed.slice(first, first + Math.ceil(innerHeight / rowHeight) + 10);
    fill(rows, inView.length ? inView.map((index, i) => row(index, first + i, fold)) : [empty(words ? "No step matches." : "No step ran.")]);
  }

  list.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && trace.steps[state.step]?.group) fold(state.step);
  });
  addEventListener("resize", draw);
  watch(["step"], () => {
    if (!words && !listed.includes(state.step)) folded.clear();
    relist();
    const top = listed.indexOf(state.step) * rowHeight;
    if (top >= 0) list.scrollTop = Math.max(top + 2 * rowHeight - list.clientHeight, Math.min(list.scrollTop, top - rowHeight));
    list.setAttribute("aria-activedescendant", `step-${state.step}`);
    draw();
  });

  const filter = searchBox("Filter steps", (typed) => ((words = typed), relist()));
  return h("nav", { id: "steps" }, h("div", { class: "bar" }, filter), list);
}

/**
 * @param {number} index
 * @param {number} position in the list
 * @param {(group: number) => void} fold
 */
function row(index, position, fold) {
  const step = trace.steps[index];
  const foldButton = () => h("button", {
    class: `fold ${folded.has(index) ? "folded" : ""}`, tabindex: -1, "aria-label": folded.has(index) ? "Unfold" : "Fold", click: () => fold(index),
  }, icon("chevron"));
  return h("div", {
    id: `step-${index}`, class: `step ${step.group ? "group" : ""} ${kindOf(step)}`, role: "option", title: step.title,
    "aria-selected": index === state.step, click: () => selectStep(index),
    style: `top: ${position * rowHeight}px; height: ${rowHeight - 2}px; --depth: ${step.depth}`,
  },
    step.group ? foldButton() : icon(kindOf(step)),
    h("div", { class: "words" }, h("div", { class: "call" }, callOf(step)), step.subject && h("div", { class: "subject" }, step.subject)),
    h("time", {}, duration(step.end - step.start)));
}
