// Pictures and trees are loaded when they are needed: from the server or, in a single file, from the page itself.
import { trace } from "qtpw/state";

/** @param {string} name */
export function address(name) {
  return trace.embedded?.[name] ?? name;
}

/**
 * Remembers the last few answers of a loader.
 * @template T
 * @param {number} size
 * @param {(name: string) => Promise<T>} load
 */
function cached(size, load) {
  /** @type {Map<string, Promise<T>>} */
  const answers = new Map();
  return (/** @type {string} */ name) => {
    const answer = answers.get(name) ?? load(name);
    answers.delete(name);
    answers.set(name, answer);
    for (const oldest of answers.keys()) if (answers.size > size) answers.delete(oldest); else break;
    return answer;
  };
}

/** @type {(name: string) => Promise<HTMLImageElement>} */
export const loadImage = cached(1000, (name) => new Promise((resolve, reject) => {
  const image = new Image();
  image.onload = () => resolve(image);
  image.onerror = () => reject(new Error(`${name} cannot be loaded`));
  image.src = address(name);
}));

/** @type {(name: string) => Promise<import("qtpw/types").Item[]>} */
export const loadTree = cached(50, async (name) => {
  const { body } = await fetch(address(name));
  const unpacker = new /** @type {any} */ (window).DecompressionStream("gzip"); // older versions of tsc lack its type
  return new Response(body?.pipeThrough(unpacker)).json();
});
