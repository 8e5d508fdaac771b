// The pictures of a failed ToHaveScreenshot: under a slider, or one at a time.
import { fill, h, tabs } from "qtpw/dom";
import { loadImage } from "qtpw/resources";

/** @param {NonNullable<import("qtpw/types").Step["comparison"]>} names */
export async function comparison(names) {
  const [expected, actual, difference] = await Promise.all([names.expected, names.actual, names.difference].map(loadImage));
  const [width, height] = [difference.naturalWidth, difference.naturalHeight]; // it has room for both of the others
  const layer = (/** @type {HTMLImageElement} */ image, /** @type {string} */ name) =>
    h("div", { class: `layer ${name}` }, h("img", { src: image.src, alt: name, style: `width: ${(100 * image.naturalWidth) / width}%` }));

  const zoom = Math.max(1, Math.floor(480 / Math.max(width, height))); // a changed character must be big enough to see
  const frame = h("div", { class: "screen", style: `--width: ${width * zoom}; --height: ${height * zoom}; --split: 50%` });
  frame.classList.toggle("enlarged", zoom > 1);
  const slider = h("input", { type: "range", min: 0, max: 100, value: 50, "aria-label": "Expected on the left, actual on the right" });
  slider.addEventListener("input", () => frame.style.setProperty("--split", `${slider.value}%`));
  const legend = h("div", { class: "legend" }, h("span", {}, "◂ Expected"), h("span", {}, "Actual ▸"));

  const views = {
    Changes: [layer(difference, "difference")],
    Slider: [layer(expected, "expected"), layer(actual, "actual split"), h("div", { class: "divider" }, legend), slider],
    Expected: [layer(expected, "expected")],
    Actual: [layer(actual, "actual")],
  };
  const choices = tabs("Comparison", /** @type {(keyof typeof views)[]} */ (Object.keys(views)), show);
  /** @param {keyof typeof views} view */
  function show(view) {
    choices.show(view);
    fill(frame, views[view]);
  }
  show("Changes");
  return h("div", { class: "comparison" }, h("div", { class: "floor" }, frame), choices.element);
}
