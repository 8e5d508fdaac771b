// The bar at the top of both pages, with the switch between the light and the dark theme.
import { h, icon } from "qtpw/dom";

const themeKey = "qtpw-theme";

/** @param {import("qtpw/dom").Child[]} children */
export function header(...children) {
  remember((storage) => (document.documentElement.dataset.theme = storage.getItem(themeKey) ?? ""));
  const label = "Switch between light and dark";
  return h("header", { class: "top" },
    h("span", { class: "brand" }, icon("logo"), "qtpw"),
    ...children,
    h("button", { class: "tool", id: "theme", title: label, "aria-label": label, click: switchTheme }, icon("theme")));
}

/** @param {import("qtpw/types").Status} status */
export function badge(status) {
  return h("span", { class: `badge ${status}` }, icon(status), status);
}

export function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const theme = dark ? "light" : "dark";
  root.dataset.theme = theme;
  remember((storage) => storage.setItem(themeKey, theme));
}

/** @param {(storage: Storage) => void} use */
function remember(use) {
  try {
    use(localStorage);
  } catch {
    // A CI server may show the page in a sandbox that has no storage. The system's theme serves there.
  }
}
