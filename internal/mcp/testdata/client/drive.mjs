// Uses the server as an AI agent would, through the official client. It ends with an error if anything is amiss.
import assert from "node:assert/strict";
import { Client, SSEClientTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

// The client calls this method, which Debian 12's Node 18 lacks.
if (!("toReversed" in Array.prototype)) {
  Object.defineProperty(Array.prototype, "toReversed", {
    /** @this {unknown[]} */
    value() {
      return [...this].reverse();
    },
  });
}

/** @type {{transport: "stdio" | "http" | "sse", revision: string, qtpw: string, url: string, token: string, notes: string[], drafts: boolean}} */
const settings = JSON.parse(process.argv[2]);
const modern = settings.revision >= "2026-07-28";
const draft = "qtpw://draft";
const patience = { timeout: 300_000 };

function transport() {
  const requestInit = { headers: { Authorization: `Bearer ${settings.token}` } };
  switch (settings.transport) {
    case "stdio":
      return new StdioClientTransport({
        command: settings.qtpw,
        args: ["mcp"],
        env: /** @type {Record<string, string>} */ (process.env),
      });
    case "http":
      return new StreamableHTTPClientTransport(new URL(settings.url), { requestInit });
    case "sse":
      return new SSEClientTransport(new URL("/sse", settings.url), { requestInit });
  }
}

const client = new Client(
  { name: "qtpw-test", version: "1" },
  {
    capabilities: { elicitation: {} },
    ...(modern ? { versionNegotiation: { mode: { pin: settings.revision } } } : { supportedProtocolVersions: [settings.revision] }),
  },
);

/**
 * Calls a tool, which must succeed, and returns its text.
 * @param {string} name
 * @param {Record<string, unknown>} args
 * @param {import("@modelcontextprotocol/client").RequestOptions} [options]
 */
async function call(name, args = {}, options = {}) {
  const result = await client.callTool({ name, arguments: args }, { ...patience, ...options });
  const text = result.content[0].type === "text" ? result.content[0].text : "";
  assert.ok(!result.isError, `${name}: ${text}`);
  return text;
}

/**
 * Returns the ref on the line of a reply that holds some words.
 * @param {string} reply
 * @param {string} words
 */
function ref(reply, words) {
  const found = reply.split("\n").find((line) => line.includes(words))?.match(/\be\d+\b/);
  assert.ok(found, `no ${words} in:\n${reply}`);
  return found[0];
}

/**
 * @param {string} name
 * @param {string} path
 */
async function save(name, path) {
  /** @type {(string | undefined)[]} */
  const progress = [];
  const verdict = await call("qt_save_test", { name, path }, { onprogress: ({ message }) => progress.push(message) });
  assert.equal(verdict, `Wrote ${path}, as a draft for review. ${name} passed.`);
  assert.ok(progress.includes(`compiling ${path}`), String(progress));
  await call("qt_close");
}

async function draftKeePassXC() {
  await call("qt_launch", { program: "keepassxc" });
  const window = await call("qt_snapshot");
  assert.ok(Buffer.byteLength(window) < 4000, window);
  const generator = await call("qt_click", { target: ref(window, 'button "Password Generator"') });
  await call("qt_click", { target: ref(generator, 'tab "Passphrase"') });
  const words = ref(await call("qt_find", { query: "word count spinbutton" }), "spinbutton");
  await call("qt_do", { verb: "SetValue", target: words, value: 4 });
  await call("qt_expect", { target: words, that: "ToHaveValue", value: 4 });
  await save("TestPassphrase", "keepassxc_test.go");
}

const launchNotes = () => call("qt_launch", { program: settings.notes[0], args: settings.notes.slice(1) });

async function draftNotes() {
  const window = await launchNotes();
  await call("qt_type", { target: ref(window, "textbox"), text: "Buy milk" });
  assert.match(await call("qt_click", { target: ref(window, 'button "Add"') }), /listitem "Buy milk"/);
  await call("qt_expect", { target: ref(window, "0 notes"), that: "ToHaveText", value: "1 notes" });
  const dialog = await call("qt_click", { target: ref(window, 'button "Clear"') });
  await call("qt_click", { target: ref(dialog, 'button "Yes"') });
  await call("qt_expect", { target: ref(dialog, "dialog"), that: "ToBeHidden" });
  await call("qt_expect", { target: "role=listitem", that: "ToHaveCount", value: 0 });
  await save("TestNotes", "notes_test.go");
}

async function hearOfTheDraft() {
  const notice = new Promise((resolve) => client.setNotificationHandler("notifications/resources/updated", ({ params }) => resolve(params.uri)));
  await (modern ? client.listen({ resourceSubscriptions: [draft] }) : client.subscribeResource({ uri: draft }));
  await launchNotes();
  await call("qt_click", { target: "text=Add" });
  assert.equal(await notice, draft);
  assert.match(JSON.stringify(await client.readResource({ uri: draft })), /Click\(\)/);
}

async function askWhichApp() {
  const pid = /pid (\d+)/.exec(await launchNotes())?.[1] ?? "";
  client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { app: pid } }));
  assert.match(await call("qt_close"), new RegExp(`pid ${pid}`));
}

async function cancelAWait() {
  const cancel = new AbortController();
  const wait = { target: "#never", that: "ToBeVisible", timeout: 600_000 };
  await assert.rejects(call("qt_expect", wait, { signal: cancel.signal, onprogress: () => cancel.abort() }));
  await call("qt_close");
}

setTimeout(() => assert.fail("the server is silent"), patience.timeout).unref();
await client.connect(transport(), patience);
try {
  assert.equal(client.getNegotiatedProtocolVersion(), settings.revision);
  await client.listTools(); // from now on the client holds each reply to its tool's output schema
  await hearOfTheDraft();
  if (settings.revision >= "2025-06-18") await askWhichApp();
  await cancelAWait();
  if (settings.drafts) {
    await draftKeePassXC();
    await draftNotes();
  }
} finally {
  await client.close();
}
