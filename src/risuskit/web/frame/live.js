// The socket. Each update is `risus:news`, for whatever draws it, and then `risus:changed`.

import { afterPaint, byId, first, parse } from "../static/dom.js";
import { isActing } from "./actions.js";

const REPLY_MS = 100;
const SILENCE_MS = 7000; // three missed heartbeats: a frozen server closes nothing
const RETRY_MS = 1500;
const UNSEATED = 4001;
const STOPPED = 4002;
const NO_ANSWER_BEHIND_A_PROXY = [502, 504];

const { body } = document;
const connection = byId("connection");
const lastScreen = byId("stopped", HTMLDialogElement);
let isStopped = false;
lastScreen.addEventListener("close", () => connection.classList.remove("covered"));

/**
 * @param {"live" | "dropped"} state
 * @param {string} text
 */
function say(state, text) {
  if (connection.firstChild?.textContent === text) return;
  connection.dataset.state = state;
  connection.textContent = text;
  delete connection.dataset.trouble;
  delete connection.dataset.calm;
}

// Once a session is over or the host has stopped the table, a server that has gone is no fault.
function sayGone() {
  const isOver = isStopped || document.querySelector("#session [data-over]");
  if (!isOver) return say("dropped", "Connection dropped. Trying again…");
  say("dropped", "The table is packed away until next time. Leave this page open, and it will wake up with it.");
  connection.dataset.calm = "";
}

/**
 * The banner is the one place for why the file cannot be read. frame.css hides any other copy meanwhile.
 * @param {Trouble} news
 */
function sayTrouble({ trouble, salvage }) {
  say("dropped", trouble);
  connection.dataset.trouble = "";
  if (!salvage || connection.querySelector("form")) return;
  const form = Object.assign(document.createElement("form"), {
    className: "salvage",
    method: "post",
    action: `${body.dataset.base}salvage`,
  });
  form.append(Object.assign(document.createElement("button"), { textContent: "Salvage" }));
  connection.append(form);
}

// What is on the page stays, so that it is still there when the file is back.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (!ctx.response.headers.get("Risus-Trouble")) return;
  ctx.swap = "none";
  const said = parse(ctx.text);
  sayTrouble({ trouble: first(said, ".refusal").textContent, salvage: Boolean(said.querySelector(".salvage")) });
});

// A double tap must not make two copies.
document.addEventListener("submit", ({ target, submitter }) => {
  if (target.matches(".salvage")) submitter?.setAttribute("disabled", "");
});

/** @param {News} news */
function apply(news) {
  if (news.role !== body.dataset.role) return location.reload();
  body.dataset.revision = String(news.revision);
  for (const name of ["risus:news", "risus:changed"]) {
    body.dispatchEvent(new CustomEvent(name, { bubbles: true, detail: news }));
  }
}

/**
 * One's own news waits for the reply, which is what the person is waiting to read, and is far less to draw.
 * @type {News[]}
 */
const held = [];
let isReplyUnpainted = false;

function release() {
  isReplyUnpainted = false;
  held.splice(0).forEach(apply);
}

/** @param {News} news */
function applyInTurn(news) {
  held.push(news);
  if (isActing() || isReplyUnpainted) setTimeout(release, REPLY_MS);
  else release();
}

document.addEventListener("htmx:after:request", () => {
  isReplyUnpainted = true;
  afterPaint(() => afterPaint(release)); // the second frame sets the dice falling
});
document.addEventListener("htmx:config:request", release, true);

/** @type {WebSocket | undefined} */
let current;
/** @type {Places} */
let places = {};

export const latestPlaces = () => places;

/**
 * Sends a move or a ping, and returns whether there was a connection to send it on.
 * @param {Pointing} message
 */
export function tell(message) {
  if (current?.readyState !== WebSocket.OPEN) return false;
  current.send(JSON.stringify(message));
  return true;
}

/** @param {MapNews} news */
function applyToMap(news) {
  /** @type {(name: string, detail: unknown) => void} */
  const announce = (name, detail) => body.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
  if (news.unmoved) announce("risus:unmoved", news.unmoved);
  if (news.places) {
    places = news.places;
    announce("risus:places", places);
  }
  for (const ping of news.pings ?? []) announce("risus:ping", ping);
}

// Firefox waits longer after each socket that fails, up to a minute, so a plain request goes first.
async function followAgain() {
  await new Promise((done) => setTimeout(done, RETRY_MS));
  /** @type {RequestInit} */
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(SILENCE_MS) };
  const answer = await fetch(import.meta.url, options).catch(() => null);
  if (answer && !NO_ANSWER_BEHIND_A_PROXY.includes(answer.status)) follow(true);
  else followAgain();
}

export function follow(again = false) {
  const address = new URL(`${body.dataset.base}live`, location.href.replace(/^http/, "ws"));
  // After a gap the campaign may be another file at the same revision, so everything is asked for.
  if (!again) address.searchParams.set("seen", body.dataset.revision ?? "");
  if (!document.getElementById("cast")) address.searchParams.set("cards", "no");
  const socket = new WebSocket(address);
  current = socket;
  let watchdog = setTimeout(drop, SILENCE_MS);
  /** @type {Trouble | undefined} Why the server cannot read the campaign. */
  let trouble;

  /** @param {CloseEvent} [event] */
  function drop(event) {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    if (event?.code === UNSEATED) return say("dropped", "This link no longer works. Ask the GM for a new one.");
    if (event?.code === STOPPED) {
      isStopped = true;
      lastScreen.showModal();
      connection.classList.add("covered");
    }
    if (trouble && !isStopped) sayTrouble(trouble);
    else sayGone();
    followAgain();
  }

  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
    isStopped = false;
    lastScreen.close();
    const news = JSON.parse(data);
    trouble = news.trouble && news;
    if (trouble) return sayTrouble(trouble);
    if ("trouble" in connection.dataset) for (const stale of document.querySelectorAll("main .trouble")) stale.remove();
    if ("revision" in news) applyInTurn(news);
    applyToMap(news);
    if (connection.dataset.state === "dropped") document.dispatchEvent(new Event("risus:back"));
    say("live", "Live");
  };
}
