// The panels under the picture.
import { copyButton, empty, facts, fill, h, tabs } from "qtpw/dom";
import { duration, failure, goLines } from "qtpw/format";
import { currentStep, selectStep, state, trace, update, watch } from "qtpw/state";

/** @typedef {import("qtpw/dom").Child} Child */

const messagesAround = 500; // how many are listed before and after the current step

/** @type {Record<import("qtpw/state").Panel, () => Child[]>} */
const contents = { Errors: errors, Source: source, Log: log, Messages: messages, Environment: () => [facts(trace.environment.filter(({ value }) => value))] };

export const panelNames = /** @type {import("qtpw/state").Panel[]} */ (Object.keys(contents));

export function panels() {
  const choices = tabs("Details", panelNames, (panel) => update({ panel }));
  choices.count("Errors", trace.steps.filter((step) => step.failed && !step.group).length);
  choices.count("Messages", trace.messages.length);
  const body = h("div", { class: "scroll", role: "tabpanel", tabindex: 0 });
  watch(["step", "panel"], () => {
    choices.show(state.panel);
    fill(body, contents[state.panel]()).setAttribute("aria-label", state.panel);
    const here = /** @type {HTMLElement | null} */ (body.querySelector(".here"));
    body.scrollTop = here ? here.offsetTop - (state.panel === "Errors" ? 12 : body.clientHeight / 3) : 0;
  });
  return h("section", { id: "panels" }, h("div", { class: "bar" }, choices.element), body);
}

function errors() {
  const cards = trace.steps.flatMap((step, i) => {
    if (!step.failure || (!step.failed && i !== state.step)) return [];
    return h("article", { class: `error ${i === state.step ? "here" : ""}` }, failure(step.failure), h("div", { class: "tools" },
      i !== state.step && h("button", { class: "link", click: () => selectStep(i) }, "Go to the step"),
      !step.failed && h("span", { class: "remark" }, "was retried"),
      copyButton("Copy the message", step.failure)));
  });
  const explained = trace.steps.some((step) => step.failed);
  return [...cards, !explained && empty(trace.verdict || "The test passed.")];
}

function source() {
  const step = currentStep();
  if (!step?.file) return [empty("This step has no source.")];
  const path = h("p", { class: "path" }, `${step.file}:${step.line}`);
  const found = trace.sources.find(({ file, line, text }) => file === step.file && line <= step.line && step.line < line + text.split("\n").length);
  if (!found) return [path, empty("The trace does not hold this source.")];
  const inFile = trace.steps.map((other) => (other.file === step.file ? other.line : 0));
  const failed = new Set(inFile.filter((_, i) => trace.steps[i].failed && !trace.steps[i].group));
  return [path, fill(h("div", { class: "source" }), goLines(found.text).map((pieces, i) => {
    const number = found.line + i;
    const index = inFile.indexOf(number);
    const classes = [number === step.line && "here", failed.has(number) && "failed", index >= 0 && "ran"].filter(Boolean).join(" ");
    return h("div", { class: classes, "data-line": number, click: () => getSelection()?.isCollapsed && selectStep(index) }, h("code", {}, ...pieces));
  }))];
}

function log() {
  const step = currentStep();
  if (!step) return [empty("No step ran.")];
  const [x, y, width, height] = step.target ?? [];
  return [facts([
    { name: step.group ? "Group" : "Step", value: step.title },
    { name: "Started", value: `${duration(step.start)} into the test` },
    { name: "Took", value: duration(step.end - step.start) },
    { name: "Waited", value: step.log?.join("\n") ?? "" },
    { name: "Target", value: step.target ? `${width} × ${height} at ${x}, ${y}` : "" },
    { name: "Pointer", value: step.point?.join(", ") ?? "" },
  ].filter(({ value }) => value))];
}

function messages() {
  const all = trace.messages;
  if (!all.length) return [empty("The app said nothing.")];
  const { start, end } = currentStep() ?? { start: 0, end: 0 };
  const earlier = all.filter(({ time }) => time < start).length;
  const [from, to] = [Math.max(0, earlier - messagesAround), Math.min(all.length, earlier + messagesAround)];
  const rows = all.slice(from, to).map(({ time, level, text, category, source }, i) => {
    const classes = [level, start <= time && time <= end && "during", from + i === Math.min(earlier, all.length - 1) && "here"];
    return h("div", { class: `message ${classes.filter(Boolean).join(" ")}` },
      h("time", {}, duration(time)), h("span", { class: "level" }, level),
      h("code", {}, text, h("span", { class: "remark" }, ` ${[category !== "default" && category, source].filter(Boolean).join(" · ")}`)));
  });
  return [
    from > 0 && empty(`${from} more are listed at earlier steps.`), ...rows,
    to < all.length && empty(`${all.length - to} more follow. qtpw show --text prints the last of them.`),
  ];
}
