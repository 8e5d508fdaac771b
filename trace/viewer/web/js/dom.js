// Builds the page. Text only ever enters as text nodes and attribute values, so an app's words cannot become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Attributes that are functions become listeners, and those that are undefined are left out.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  return fill(element, children);
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, children) {
  element.replaceChildren();
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @returns {any} what the Go side put into the page */
export function pageData() {
  return JSON.parse(document.getElementById("data")?.textContent ?? "");
}

const outlines = {
  logo: "M5 3l8 5.5-4 1L7 13z",
  passed: "M3.5 8.5l3 3 6-7",
  failed: "M4.5 4.5l7 7m0-7l-7 7",
  interrupted: "M8 3.5V9m0 3.2v.1",
  retried: "M13 8a5 5 0 1 1-1.7-3.75M12 2v2.8H9.2",
  action: "M4 2.5l8.5 5.7-4 1L6.3 13z",
  read: "M1.5 8S4 3.8 8 3.8 14.5 8 14.5 8 12 12.2 8 12.2 1.5 8 1.5 8zM8 7.2a.8.8 0 1 0 .01 0",
  chevron: "M4.5 6.5L8 10l3.5-3.5",
  copy: "M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1",
  theme: "M13.5 9.5A5.7 5.7 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7z",
  open: "M3 8h10M9 4l4 4-4 4",
};

/** @param {keyof typeof outlines} name */
export function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("class", `icon ${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", outlines[name]);
  return svg;
}

/**
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  const button = h("button", { class: "tool", title: label, "aria-label": label }, icon("copy"));
  button.addEventListener("click", async () => {
    const outcome = await navigator.clipboard.writeText(text).then(() => icon("passed"), () => icon("failed"));
    fill(button, [outcome]);
    setTimeout(() => fill(button, [icon("copy")]), 1500);
  });
  return button;
}

/**
 * A row of choices, of which one holds.
 * @template {string} N
 * @param {string} label
 * @param {N[]} names
 * @param {(name: N) => void} choose
 */
export function tabs(label, names, choose) {
  const buttons = names.map((name) => h("button", { role: "tab", "data-tab": name, click: () => choose(name) }, name));
  return {
    element: h("div", { role: "tablist", "aria-label": label }, ...buttons),
    /** @param {N} current */
    show: (current) => buttons.forEach((button, i) => button.setAttribute("aria-selected", String(names[i] === current))),
    /** @type {(name: N, count: number) => void} */
    count: (name, count) => void (count && buttons[names.indexOf(name)].append(h("span", { class: "count" }, `${count}`))),
  };
}

/**
 * @param {string} label
 * @param {(words: string) => void} search gets what was typed, in lower case
 */
export function searchBox(label, search) {
  const box = h("input", { type: "search", placeholder: label, "aria-label": label });
  box.addEventListener("input", () => search(box.value.trim().toLowerCase()));
  return box;
}

/** @param {import("qtpw/types").Fact[]} list */
export function facts(list) {
  return h("dl", { class: "facts" }, ...list.flatMap(({ name, value }) => [h("dt", {}, name), h("dd", {}, value)]));
}

/** @param {string} text */
export function empty(text) {
  return h("p", { class: "empty" }, text);
}
