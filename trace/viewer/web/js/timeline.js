// The filmstrip and the bar of steps. A step's width grows with the logarithm of its time: on a linear scale one
// timeout would squeeze a hundred quick steps into a pixel.
import { fill, h } from "qtpw/dom";
import { duration } from "qtpw/format";
import { drawFrame, windowsOf } from "qtpw/screen";
import { selectStep, state, trace, watch } from "qtpw/state";
import { kindOf } from "qtpw/steps";

const thumbnailWidth = 112;
const thumbnailHeight = 56;
const maxSegments = 400;

/** Where each step lies, from 0 to 1. A group takes no room of its own. */
const spans = (() => {
  let at = 0;
  const sums = trace.steps.map((step) => ({ from: at, to: (at += step.group ? 0 : Math.log10(10 + step.end - step.start)) }));
  return sums.map(({ from, to }) => ({ from: from / (at || 1), to: to / (at || 1) }));
})();

/** @param {number} share of the timeline's width */
const stepAt = (share) => spans.findIndex(({ from, to }) => from < to && to >= Math.min(share, 1));

/** @type {(from: number, to: number) => string} */
const stretch = (from, to) => `left: ${100 * from}%; width: ${100 * (to - from)}%`;

export function timeline() {
  const film = h("div", { class: "film" });
  const cursor = h("div", { class: "cursor" });
  const crowded = trace.steps.length > maxSegments;
  const bar = fill(h("div", { class: `segments ${crowded ? "crowded" : ""}` }), trace.steps.map((step, i) =>
    !step.group && (!crowded || step.failed) &&
    h("div", { class: kindOf(step), style: stretch(spans[i].from, spans[i].to), title: step.title })));
  const track = h("div", { class: "track" }, film, bar, cursor);

  const scrub = (/** @type {PointerEvent} */ event) => {
    const { left, width } = track.getBoundingClientRect();
    if (event.buttons === 1) selectStep(stepAt((event.clientX - left) / width));
  };
  track.addEventListener("pointerdown", (event) => (track.setPointerCapture(event.pointerId), scrub(event)));
  track.addEventListener("pointermove", (event) => track.hasPointerCapture(event.pointerId) && scrub(event));

  new ResizeObserver(() => {
    const count = Math.min(Math.floor(track.clientWidth / thumbnailWidth), trace.steps.filter((step) => !step.group).length);
    if (count !== film.childElementCount) fill(film, Array.from({ length: count }, (_, i) => thumbnail(i, count)));
  }).observe(track);

  watch(["step"], () => {
    const step = trace.steps[state.step];
    cursor.hidden = !step;
    if (!step) return;
    const next = trace.steps.findIndex((other, i) => i > state.step && other.depth <= step.depth);
    cursor.style.cssText = stretch(spans[state.step].from, spans[next]?.from ?? 1);
  });
  return h("section", { id: "timeline", "aria-label": "Timeline" }, track);
}

/**
 * @param {number} index
 * @param {number} count
 */
function thumbnail(index, count) {
  const step = trace.steps[stepAt((index + 0.5) / count)];
  const holder = h("div", { class: "floor" });
  if (windowsOf(step.after).length) {
    drawFrame(step.after, thumbnailHeight * devicePixelRatio).then((screen) => holder.append(screen), () => {}); // the stage tells of errors
  }
  return h("figure", {}, h("figcaption", {}, duration(step.end)), holder);
}
