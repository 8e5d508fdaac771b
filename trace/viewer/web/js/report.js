// The report's page: all tests of a run, failures first.
import { empty, fill, h, icon, pageData, searchBox, tabs } from "qtpw/dom";
import { date, duration, failure, plural } from "qtpw/format";
import { header } from "qtpw/header";

/** @typedef {import("qtpw/types").Test} Test */

/** @type {import("qtpw/types").Report} */
const report = pageData();
const longest = report.tests.reduce((most, test) => Math.max(most, test.duration), 1);
const total = report.tests.reduce((sum, test) => sum + test.duration, 0);

/** @param {string} name of a status, or "All" */
const testsThatAre = (name) => report.tests.filter(({ status }) => name === "All" || status === name.toLowerCase());
const statuses = ["Failed", "Interrupted", "Passed"].filter((name) => testsThatAre(name).length);

/** @param {Test} test */
function entry(test) {
  const traces = test.traces ?? [];
  const links = traces.map((href, i) => h("a", { class: "button", href }, traces.length > 1 ? `Trace ${i + 1}` : "Trace", icon("open")));
  return h("article", { class: `test ${test.status}` },
    h("div", { class: "line" },
      h("span", { class: "sign", role: "img", "aria-label": test.status }, icon(test.status)),
      h("h3", {}, test.name),
      h("span", { class: "remark" }, [test.package, test.shard && `shard ${test.shard}`].filter(Boolean).join(" · ")),
      ...links,
      h("span", { class: "meter" }, h("span", { style: `width: ${(100 * test.duration) / longest}%` })),
      h("time", {}, duration(test.duration))),
    test.failure && h("div", { class: "why" }, failure(test.failure),
      test.picture && h("a", { href: traces[0], tabindex: -1 }, h("img", { src: test.picture, alt: `The app when ${test.name} failed` }))));
}

function verdict() {
  const bad = report.tests.length - testsThatAre("Passed").length;
  const all = plural(report.tests.length, "test");
  return h("section", { class: "verdict" },
    h("h2", {}, bad ? `${bad} of ${all} failed` : `${all} passed`),
    h("p", { class: "remark" }, `${date(report.started)} · ${duration(total)} in tests`),
    h("div", { class: "shares" }, ...statuses.map((name) => h("span", { class: name.toLowerCase(), style: `flex: ${testsThatAre(name).length}` }))),
    ...(report.notes ?? []).map((note) => h("p", { class: "note", role: "note" }, note)));
}

const filter = { status: "All", words: "" };
const list = h("div", { class: "tests" });
const choices = tabs("Status", ["All", ...statuses], (status) => show({ status }));
for (const name of ["All", ...statuses]) choices.count(name, testsThatAre(name).length);

/** @param {Partial<typeof filter>} change */
function show(change) {
  Object.assign(filter, change);
  choices.show(filter.status);
  const tests = testsThatAre(filter.status).filter((test) => `${test.name} ${test.package} ${test.failure}`.toLowerCase().includes(filter.words));
  fill(list, tests.length ? tests.map(entry) : [empty("No test matches.")]);
}

document.body.append(
  header(h("h1", {}, "Test report"), h("span", { class: "summary" })),
  h("main", {}, verdict(), h("div", { class: "filters" }, choices.element, searchBox("Filter tests", (words) => show({ words }))), list));
show({});
