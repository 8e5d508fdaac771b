// Draws a frame from its patches, and finds the element at a point of it.
import { h } from "qtpw/dom";
import { loadImage } from "qtpw/resources";
import { trace } from "qtpw/state";

/** @typedef {import("qtpw/types").Box} Box */
/** @typedef {import("qtpw/types").Surface} Surface */

/** @type {(outer: Box, inner: Box) => boolean} */
const covers = ([x, y, w, h], [x2, y2, w2, h2]) => x <= x2 && y <= y2 && x + w >= x2 + w2 && y + h >= y2 + h2;

/** @param {number} frame */
export function windowsOf(frame) {
  return trace.frames[frame - 1]?.windows ?? [];
}

/**
 * The part of the screen that some windows take.
 * @param {Surface[]} windows
 * @returns {Box}
 */
export function extentOf(windows) {
  const edge = (/** @type {number} */ axis) => {
    const low = Math.min(...windows.map(({ box }) => box[axis]));
    return [low, Math.max(...windows.map(({ box }) => box[axis] + box[axis + 2])) - low];
  };
  const [[x, width], [y, height]] = [edge(0), edge(1)];
  return [x, y, width, height];
}

/**
 * Puts an element where a box is, inside a parent that stands for the extent.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Box} box
 * @param {Box} extent
 */
export function place(element, [x, y, w, h], [left, top, width, height]) {
  const share = (/** @type {number} */ part, /** @type {number} */ whole) => `${(100 * part) / whole}%`;
  Object.assign(element.style, { left: share(x - left, width), top: share(y - top, height), width: share(w, width), height: share(h, height) });
  return element;
}

/**
 * The patches that still show in a window, oldest first.
 * @param {number} frame
 * @param {Surface} window
 */
function patchesOf(frame, { id, size }) {
  /** @type {import("qtpw/types").Patch[]} */
  const showing = [];
  for (; frame > 0; frame--) {
    const earlier = windowsOf(frame).find((w) => w.id === id && w.size[0] === size[0] && w.size[1] === size[1]);
    if (!earlier) break;
    for (const patch of [...(earlier.patches ?? [])].reverse()) {
      if (!showing.some(({ box }) => covers(box, patch.box))) showing.push(patch);
    }
  }
  return showing.reverse();
}

/**
 * Draws a frame that has windows, each on a canvas of its own.
 * @param {number} frame
 * @param {number} [height] for a thumbnail, its height in device pixels
 */
export async function drawFrame(frame, height) {
  const windows = windowsOf(frame);
  const extent = extentOf(windows);
  const canvases = await Promise.all(windows.map(async (window) => {
    const canvas = h("canvas", { width: window.size[0], height: window.size[1] });
    const patches = patchesOf(frame, window);
    const images = await Promise.all(patches.map(({ image }) => loadImage(image)));
    const context = canvas.getContext("2d");
    patches.forEach(({ box }, i) => {
      context?.clearRect(...box);
      context?.drawImage(images[i], box[0], box[1]);
    });
    return place(height ? shrunk(canvas, (height * window.box[3]) / extent[3]) : canvas, window.box, extent);
  }));
  return h("div", { class: "screen", style: `--width: ${extent[2]}; --height: ${extent[3]}`, "data-frame": frame }, ...canvases);
}

/**
 * Halves a picture until it is about so high. A browser that does it in one go drops whole lines of text.
 * @param {HTMLCanvasElement} canvas
 * @param {number} height
 * @returns {HTMLCanvasElement}
 */
function shrunk(canvas, height) {
  if (canvas.height < 2 * Math.max(height, 1)) return canvas;
  const half = h("canvas", { width: Math.ceil(canvas.width / 2), height: Math.ceil(canvas.height / 2) });
  half.getContext("2d")?.drawImage(canvas, 0, 0, half.width, half.height);
  return shrunk(half, height);
}

/**
 * The element that a person sees at a point: in the top window there, the innermost of those painted last.
 * @param {import("qtpw/types").Item[]} items
 * @param {Surface[]} windows
 * @param {number} x
 * @param {number} y
 */
export function itemAt(items, windows, x, y) {
  /** @type {Box} */
  const point = [Math.floor(x), Math.floor(y), 1, 1];
  const top = windows.filter(({ box }) => covers(box, point)).pop();
  if (!top) return undefined;
  const isTop = (/** @type {import("qtpw/types").Item} */ item) => item.depth === 0 && `${item.box}` === `${top.box}`;
  const topIsKnown = items.some(isTop);
  /** @type {import("qtpw/types").Item | undefined} */
  let found;
  let inTop = false;
  for (const item of items) {
    if (item.depth === 0) inTop = !topIsKnown || isTop(item);
    // A plain one may be a clear sheet over everything, so it must be smaller than what it would hide.
    if (inTop && covers(item.box, point) && !(item.plain && found && covers(item.box, found.box))) found = item;
  }
  return found;
}
