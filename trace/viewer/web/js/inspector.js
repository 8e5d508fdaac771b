// The elements of the picture: their tree, and the locator and properties of one.
import { copyButton, empty, facts, fill, h } from "qtpw/dom";
import { go } from "qtpw/format";
import { currentFrame, state, trace, update, watch } from "qtpw/state";

export function inspector() {
  const details = h("div", { class: "details scroll" });
  const tree = h("div", { class: "scroll", role: "tree", "aria-label": "Elements", tabindex: 0, pointerleave: () => update({ hovered: 0 }) });
  const remark = h("span", { class: "remark" });

  watch(["items"], () => {
    fill(tree, state.items.map(row));
    remark.textContent = trace.frames[currentFrame() - 1]?.staleTree ? "as of an earlier step" : "";
  });
  watch(["items", "picked"], () => {
    tree.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
    const picked = document.getElementById(`element-${state.picked}`);
    picked?.setAttribute("aria-selected", "true");
    picked?.scrollIntoView({ block: "nearest" });
    tree.setAttribute("aria-activedescendant", picked?.id ?? "");
  });
  /** @type {import("qtpw/types").Item | undefined | null} */
  let described = null;
  watch(["items", "picked", "hovered"], () => {
    const item = state.items.find(({ ref }) => ref === (state.hovered || state.picked));
    if (item === described) return; // or a button would be replaced under a finger
    described = item;
    fill(details, item ? describe(item) : [empty("Point at the picture to see an element. Click to keep it.")]);
  });

  tree.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = state.items[state.items.findIndex(({ ref }) => ref === state.picked) + by];
    if (next) update({ picked: next.ref, hovered: 0 });
  });
  return h("aside", { id: "inspector" }, h("div", { class: "bar" }, h("h2", {}, "Elements"), remark), details, tree);
}

/** @param {import("qtpw/types").Item} item */
function row({ ref, depth, role, type, name, id }) {
  return h("div", {
    id: `element-${ref}`, role: "treeitem", "aria-level": depth + 1, "aria-selected": false, style: `--depth: ${depth}`,
    click: () => update({ picked: ref }), pointerenter: () => update({ hovered: ref }),
  }, h("span", { class: role ? "role" : "type" }, role || type), name ? ` ${name}` : id && h("span", { class: "type" }, ` #${id}`));
}

/** @param {import("qtpw/types").Item} item */
function describe({ locator, properties }) {
  return [locator && h("div", { class: "locator" }, go(locator), copyButton("Copy the locator", locator)), facts(properties)];
}
