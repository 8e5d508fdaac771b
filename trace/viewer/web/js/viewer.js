// The viewer's page.
import { h } from "qtpw/dom";
import { date, duration, plural } from "qtpw/format";
import { badge, header } from "qtpw/header";
import { inspector } from "qtpw/inspector";
import { keys } from "qtpw/keys";
import { panels } from "qtpw/panels";
import { stage } from "qtpw/stage";
import { start, trace } from "qtpw/state";
import { steps } from "qtpw/steps";
import { timeline } from "qtpw/timeline";

/**
 * An edge that can be dragged, which sets the size of a pane.
 * @param {string} pane
 * @param {(event: PointerEvent) => number} sizeAt
 */
function splitter(pane, sizeAt) {
  const edge = h("div", { class: `splitter of-${pane}` });
  edge.addEventListener("pointerdown", (event) => edge.setPointerCapture(event.pointerId));
  edge.addEventListener("pointermove", (event) => {
    if (edge.hasPointerCapture(event.pointerId)) document.body.style.setProperty(`--${pane}`, `${sizeAt(event)}px`);
  });
  return edge;
}

const count = trace.steps.filter((step) => !step.group).length;
document.body.append(
  header(
    h("h1", {}, trace.test), badge(trace.status),
    h("span", { class: "summary" }, [plural(count, "step"), duration(trace.duration), date(trace.started)].join(" · ")), keys()),
  timeline(),
  h("main", {}, steps(), stage(), inspector(), panels(),
    splitter("steps", (event) => event.clientX),
    splitter("inspector", (event) => innerWidth - event.clientX),
    splitter("panels", (event) => innerHeight - event.clientY)));
start();
