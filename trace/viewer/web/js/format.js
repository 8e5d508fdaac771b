// Times, Go and failures, as the pages show them.
import { fill, h } from "qtpw/dom";

/** @param {number} ms */
export function duration(ms) {
  if (ms < 9.95) return `${ms.toFixed(1)} ms`;
  if (ms < 999.5) return `${ms.toFixed(0)} ms`;
  if (ms < 59950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** @param {string} time in RFC 3339 */
export function date(time) {
  return new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const goToken =
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)|(?<string>"(?:\\.|[^"\\\n])*"|`[^`]*`|'(?:\\.|[^'\\\n])+')|(?<keyword>\b(?:break|case|const|continue|default|defer|else|false|for|func|go|if|map|nil|range|return|struct|switch|true|type|var)\b)|(?<number>\b\d[\w.]*)|(?<call>\b\w+(?=\())|\w+|[^]/g;

/**
 * Colours Go, and returns the pieces of each line.
 * @param {string} text
 */
export function goLines(text) {
  /** @type {(HTMLElement | string)[][]} */
  const lines = [[]];
  for (const token of text.matchAll(goToken)) {
    const kind = Object.entries(token.groups ?? {}).find(([, matched]) => matched)?.[0];
    token[0].split("\n").forEach((piece, i) => {
      if (i) lines.push([]);
      lines[lines.length - 1].push(kind ? h("span", { class: `go-${kind}` }, piece) : piece);
    });
  }
  return lines;
}

/** @param {string} line */
export function go(line) {
  return fill(h("code"), goLines(line).flat().flatMap((piece) => [piece, (piece === "(" || piece === ")") && h("wbr")]));
}

/**
 * Shows a failure: its first line, and under it the lines that start with a label such as "but".
 * @param {string} message
 */
export function failure(message) {
  const [headline, ...rest] = message.split("\n");
  /** @type {{label: string, lines: string[]}[]} */
  const parts = [];
  for (const line of rest) {
    const label = /^ {4}([a-z]+(?: [a-z]+)?) +/.exec(line.slice(0, 14));
    if (label?.[0].length === 14) parts.push({ label: label[1], lines: [line.slice(14)] });
    else if (parts.length) parts[parts.length - 1].lines.push(line.replace(/^ {1,14}/, ""));
    else parts.push({ label: "", lines: [line.trimStart()] });
  }
  const rows = parts.flatMap(({ label, lines }) => [h("dt", {}, label), h("dd", { "data-label": label }, lines.join("\n"))]);
  return h("div", { class: "failure" }, h("p", {}, headline), rows.length > 0 && h("dl", {}, ...rows));
}
