// Labels each action, so that the table can refuse a stale one and do a repeated one only once.

import { byId, encoded } from "../static/dom.js";
import { readFor } from "./reading.js";

const DOUBLE_TAP_MS = 500;
// Several steps back, or up or down, are meant as often as one, so only a true bounce counts once.
const BOUNCE_MS = 150;
const RETRY_MS = 60_000;
// Someone who is trying again is impatient, and taps more slowly than a double tap.
const SECOND_TRY_MS = 1000;

/** @type {LabelledRequest | null} */
let last = null;
let repeatedClick = false;
/**
 * Those that may or may not have been played, by their address and body.
 * @type {Map<string, LabelledRequest>}
 */
const unanswered = new Map();

/** @param {RequestContext} ctx */
const isAction = (ctx) => /(^|\/)do\//.test(ctx.request.action);
// Not randomUUID, which plain http does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const isActing = () => last?.state === "sent";

// Not every phone counts its taps, so any quick second touch is taken for a slip.
document.addEventListener(
  "click",
  (event) => {
    repeatedClick = event.detail > 1 || ("pointerType" in event && event.pointerType === "touch");
  },
  true,
);
document.addEventListener(
  "keydown",
  (event) => {
    repeatedClick = event.repeat;
  },
  true,
);

/**
 * The earlier request that this one repeats, if any.
 * @param {string} action
 * @param {string} body
 */
function repeated(action, body) {
  const now = performance.now();
  if (last?.action === action) {
    if (last.body === body && now - last.retried < SECOND_TRY_MS) return last;
    if (repeatedClick && now - last.time < (/(undo|redo|count)$/.test(action) ? BOUNCE_MS : DOUBLE_TAP_MS)) return last;
  }
  const earlier = unanswered.get(`${action} ${body}`);
  const isLive = byId("connection").dataset.state === "live";
  if (!earlier || (isLive && now - earlier.time >= RETRY_MS)) return null;
  if (earlier.state === "lost") earlier.retried = now;
  return earlier;
}

// A restart may take any time, so the time for a retry runs from when the table is back.
document.addEventListener("risus:back", () => {
  for (const request of unanswered.values()) request.time = performance.now();
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (!isAction(ctx)) return;
  const { action, headers } = ctx.request;
  const body = encoded(ctx.request.body);
  last = ctx.labelled = repeated(action, body) ?? {
    action,
    body,
    id: newId(),
    time: performance.now(),
    retried: -Infinity,
    state: "sent",
  };
  last.state = "sent";
  unanswered.set(`${last.action} ${last.body}`, last);
  headers["Risus-Request"] = last.id;
  // A form that was filled from an earlier revision says so.
  headers["Risus-Seen"] = ctx.sourceElement.dataset.seen ?? document.body.dataset.revision;
  headers["Risus-Read"] = readFor(ctx);
});

/**
 * @param {RequestContext} ctx
 * @param {"answered" | "lost"} state
 */
function settle({ labelled: request }, state) {
  if (!request) return;
  request.state = state;
  if (state === "answered") unanswered.delete(`${request.action} ${request.body}`);
  else request.time = performance.now();
  // A second tap may have been queued behind a slow answer.
  if (request.retried > -Infinity) request.retried = performance.now();
}

// A proxy may answer for a server that went down after it had acted.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) =>
  settle(ctx, ctx.response.status < 500 ? "answered" : "lost"),
);

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (!ctx || !isAction(ctx)) return;
  settle(ctx, "lost");
  const message = document.createElement("p");
  message.className = "refusal";
  message.textContent = "The table did not answer. Try again: it will count only once.";
  byId("result").replaceChildren(message);
});
