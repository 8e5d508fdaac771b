// The picture of the app at the current step, with its target marked.
import { comparison } from "qtpw/compare";
import { empty, fill, h, tabs } from "qtpw/dom";
import { go } from "qtpw/format";
import { loadTree } from "qtpw/resources";
import { drawFrame, extentOf, itemAt, place, windowsOf } from "qtpw/screen";
import { currentFrame, currentStep, state, trace, update, watch } from "qtpw/state";

export function stage() {
  const sides = tabs("Picture", /** @type {import("qtpw/state").Side[]} */ (["Before", "After", "Difference"]), (side) => update({ side }));
  const title = h("div", { class: "step-title" });
  const floor = h("div", { class: "floor" });
  const section = h("section", { id: "stage", "aria-label": "Picture" }, h("div", { class: "bar" }, sides.element, title), floor);
  const hover = h("div", { class: "mark hover" });
  const pick = h("div", { class: "mark pick" });
  let latest = 0;

  watch(["step", "side"], async () => {
    const turn = ++latest;
    const step = currentStep();
    const frame = currentFrame();
    sides.show(state.side);
    section.classList.toggle("compares", Boolean(step?.comparison));
    fill(title, [step && (step.group ? step.title : go(step.title))]);
    floor.setAttribute("aria-busy", "true");
    const [children, items] = await Promise.all([picture(frame, [hover, pick]), frame ? loadTree(trace.frames[frame - 1].tree) : []])
      .catch((error) => /** @type {[Node[], []]} */ ([[empty(`${error.message}. Is qtpw show still running?`)], []]));
    if (turn !== latest) return;
    fill(floor, children).setAttribute("aria-busy", "false");
    update({ items });
    showMarks();
  });

  function showMarks() {
    mark(hover, state.hovered);
    mark(pick, state.picked === currentStep()?.ref ? 0 : state.picked);
  }
  watch(["hovered", "picked"], showMarks);
  return section;
}

/**
 * @param {number} frame
 * @param {HTMLElement[]} marks
 * @returns {Promise<Node[]>}
 */
async function picture(frame, marks) {
  const step = currentStep();
  if (state.side === "Difference" && step?.comparison) return [await comparison(step.comparison)];
  const windows = windowsOf(frame);
  if (!windows.length) return [empty(frame ? "No window was showing." : "There is no picture of this step.")];

  const extent = extentOf(windows);
  const screen = await drawFrame(frame);
  const acted = step?.point && state.side === "After";
  if (step?.target && !acted) screen.append(place(h("div", { class: `mark target ${step.failed ? "failed" : ""}` }), step.target, extent));
  if (step?.point) screen.append(place(h("div", { class: "point" }), [...step.point, 0, 0], extent));
  screen.append(...marks);

  const refAt = (/** @type {MouseEvent} */ event) => {
    const { left, top, width } = screen.getBoundingClientRect();
    const zoom = width / extent[2];
    return itemAt(state.items, windows, extent[0] + (event.clientX - left) / zoom, extent[1] + (event.clientY - top) / zoom)?.ref ?? 0;
  };
  screen.addEventListener("pointermove", (event) => update({ hovered: refAt(event) }));
  screen.addEventListener("pointerleave", () => update({ hovered: 0 }));
  screen.addEventListener("click", (event) => update({ picked: refAt(event) }));

  const notes = new Set(windows.flatMap(({ note }) => note ?? []));
  if (trace.frames[frame - 1].stalePixels) notes.add("This picture is of an earlier step: one for each would have slowed the test down.");
  return notes.size ? [screen, h("p", { class: "note", role: "note" }, [...notes].join(" "))] : [screen];
}

/**
 * @param {HTMLElement} outline
 * @param {number} ref
 */
function mark(outline, ref) {
  const item = state.items.find((item) => item.ref === ref);
  outline.hidden = !item;
  if (item) place(outline, item.box, extentOf(windowsOf(currentFrame()))).dataset.label = item.role || item.type;
}
