/** The transport of the static site. What was worked out as it was built needs no Python. */

import { toast } from "../notices.js";
import { RoomError } from "../transport/room-error.js";
import { showFailure, showProgress, showReady, showUnfit } from "./status.js";
import { Store } from "./store.js";

/** @import * as network from "../transport/network.js" */
/** @import { Snapshot } from "../types.js" */

/** Each is told the text of an answer, or of every snapshot. @type {Map<number, (text?: string) => void>} */
const waiting = new Map();
const store = new Store();
let [latest, trouble, failure, persisting] = [0, "", "", false];

/** @param {string} message */
function fail(message) {
  failure = JSON.stringify({ error: { code: "failed", message } });
  for (const tell of waiting.values()) tell(failure);
}

function startEngine() {
  showProgress(0);
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = ({ message }) => fail(showFailure(message ?? ""));
  started.onmessage = hearEngine;
  return started;
}

/** @param {MessageEvent} event */
function hearEngine({ data }) {
  if (data.kind === "progress") showProgress(data.share);
  else if (data.kind === "ready") showReady();
  else if (data.kind === "failed") fail(showFailure(data.text));
  else if (data.kind === "unfit") fail(showUnfit());
  else if (data.kind !== "stored") waiting.get(data.id)?.(data.text);
  else {
    if (data.trouble && !trouble) toast(data.trouble);
    trouble = data.trouble;
  }
}

// The second came with Safari 16.4, as did what Pyodide needs of the first.
const fit = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;
const worker = fit ? startEngine() : null;
if (!worker) fail(showUnfit());
else store.check().then(() => store.trouble && toast(store.trouble));

/**
 * @param {string} method Of facedown.browser.binding.BrowserRoom.
 * @param {...(string | number)} details
 * @returns {Promise<string | undefined>}
 */
function call(method, ...details) {
  const id = ++latest;
  if (failure || !worker) return Promise.resolve(failure);
  worker.postMessage({ id, method, details });
  return new Promise((resolve) => waiting.set(id, resolve)).finally(() => waiting.delete(id));
}

/** @param {string} path */
async function withoutPython(path) {
  const [kind, name] = path.split("/");
  if (kind === "groups") {
    // One that an earlier release stored has only its names, and needs Python to make it whole.
    /** @type {import("../group/groups.js").Group} */
    const group = JSON.parse((await store.read("groups", name)) || "{}");
    const names = group.people?.filter(({ listed }) => listed).map((each) => each.name);
    return names ? JSON.stringify({ ...group, id: name, names }) : "";
  }
  if (kind !== "catalog" && kind !== "rules") return "";
  const response = await fetch(`data/${path}.json`).catch(() => null);
  if (response?.ok) return response.text();
  throw new RoomError("no_such_game", "That page isn't here.", false);
}

/** What a room can't find is, here, not on this device. @type {Record<string, string>} */
const MISSING = {
  no_such_table: "That game is not on this device.",
  no_such_record: "That game is not on this device.",
  no_such_group: "That group's names are not on this device.",
};

/** @param {{ code: string, message: string }} error */
const refusal = ({ code, message }) =>
  new RoomError(code, MISSING[code] ?? message, code === "store_unavailable");

/** A table's notice says so while nothing can be stored. @param {any} answer */
function withTrouble(answer) {
  if (answer.table && trouble) answer.table.notice = trouble;
  return answer;
}

/** @type {typeof network.request} */
export async function request(path, { token, body } = {}) {
  if (path === "tables" && !persisting) {
    persisting = true; // Firefox asks the person, so this waits until there is something to keep.
    navigator.storage?.persist?.().catch(() => {});
  }
  const text =
    (!body && (await withoutPython(path))) ||
    (await call("request", path, token ?? "", body ? JSON.stringify(body) : ""));
  const answer = JSON.parse(String(text));
  if (answer.error) throw refusal(answer.error);
  return withTrouble(answer);
}

/** @type {typeof network.watch} */
export function watch(code, token, listener) {
  const [id, stopped] = [++latest, new AbortController()];
  let first = true;
  const hear = (/** @type {string | undefined} */ text) => {
    if (!text || stopped.signal.aborted) return;
    const message = JSON.parse(text);
    if (message.type) return listener.note(message);
    if (message.error?.code === "store_unavailable") return call("unwatch", id).then(begin);
    if (message.error) {
      stop();
      return listener.refused(refusal(message.error));
    }
    listener.snapshot(withTrouble(message), first);
    first = false;
  };
  function begin() {
    first = true;
    if (!stopped.signal.aborted) call("watch", id, code, token ?? "").then(hear);
  }
  function stop() {
    stopped.abort();
    waiting.delete(id);
    call("unwatch", id);
  }
  waiting.set(id, hear);
  begin();
  // A tab that was frozen has missed what the others told it.
  document.addEventListener("visibilitychange", () => call("notice", code), {
    signal: stopped.signal,
  });
  /** @type {(body: object) => Promise<Snapshot>} */
  const move = (body) => request(`tables/${code}/moves`, { token, body });
  return { stop, move };
}
