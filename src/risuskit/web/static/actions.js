// Labels each action, so that the table can refuse a stale one and do a repeated one only once.
import { readFor } from "./reading.js";

const DOUBLE_TAP_MS = 500;
// Several steps back, or up or down, are meant as often as one, so only a true bounce counts once.
const BOUNCE_MS = 150;
const RETRY_MS = 60_000;

let last = null;
let repeatedClick = false;

const isAction = (ctx) => /(^|\/)do\//.test(ctx?.request.action ?? "");
// Not randomUUID, which plain http does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const isActing = () => last?.state === "sent";

// Not every phone counts its taps, so any quick second touch is taken for a slip.
document.addEventListener("click", (event) => (repeatedClick = event.detail > 1 || event.pointerType === "touch"), true);
document.addEventListener("keydown", (event) => (repeatedClick = event.repeat), true);

function repeats(action, body) {
  if (last?.action !== action) return false;
  const age = performance.now() - last.time;
  if (repeatedClick && age < (/(undo|redo|count)$/.test(action) ? BOUNCE_MS : DOUBLE_TAP_MS)) return true;
  const isLive = document.getElementById("connection").dataset.state === "live";
  return last.state !== "answered" && last.body === body && (age < RETRY_MS || !isLive);
}

// A restart may take any time, so the time for a retry runs from when the table is back.
document.addEventListener("risus:back", () => {
  if (last && last.state !== "answered") last.time = performance.now();
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (!isAction(ctx)) return;
  const { action, headers } = ctx.request;
  const body = String(new URLSearchParams(ctx.request.body));
  if (!repeats(action, body)) last = { action, body, id: newId(), time: performance.now() };
  last.state = "sent";
  headers["Risus-Request"] = last.id;
  // A form that was filled from an earlier revision says so.
  headers["Risus-Seen"] = ctx.sourceElement.dataset.seen ?? document.body.dataset.revision;
  headers["Risus-Read"] = readFor(ctx);
});

function settle(ctx, state) {
  if (last && last.id === ctx.request.headers["Risus-Request"]) last.state = state;
}

// A proxy may answer for a server that went down after it had acted.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => settle(ctx, ctx.response.status < 500 ? "answered" : "lost"));

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (!isAction(ctx)) return;
  settle(ctx, "lost");
  const message = document.createElement("p");
  message.className = "refusal";
  message.textContent = "The table did not answer. Try again: it will count only once.";
  document.getElementById("result").replaceChildren(message);
});
