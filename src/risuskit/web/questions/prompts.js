// Shows one question at a time. What must be answered takes the panel, and what is only waited for can be put aside.
import { hide, insist, remind, show, shown } from "../frame/panel.js";
import { all, byId, parse } from "../static/dom.js";
import { patch } from "../static/patch.js";
import { drawThrows } from "./faces.js";
import { price } from "./tactic.js";

/** For so long, a new question takes no answer from a finger that was aiming at whatever it replaced. */
const ARRIVING_MS = 600;

const prompts = byId("prompts");
/** It outlasts the drawing of the questions, since news of one roll may come after the refusal of another. */
const verdict = Object.assign(document.createElement("div"), { className: "verdict", role: "alert" });
/** @type {string | null} */
let drawn = null;
/** The id of the question in view, or of the list of what is waited for. */
let current = "";
/** @type {Set<string>} */
let known = new Set();
/** @type {HTMLElement | null} */
let interrupted = null;
let arriving = 0;
/** The command that was given here and waits for someone else, until anything more is played. */
let latest = "";

const inView = () => (current ? document.getElementById(current) : null);
/** What must be answered first, or else what is waited for. */
const foremost = () => (prompts.querySelector("[data-insists]") ?? document.getElementById("waits"))?.id ?? "";

/** @param {string} id */
const commandOf = (id) => id.split("-")[1];

/** @param {string} id */
function turnTo(id) {
  if (commandOf(id) !== commandOf(current)) verdict.replaceChildren();
  current = id;
  for (const one of all(prompts, ".prompt, #waits")) one.hidden = one.id !== id;
  const question = inView();
  question?.insertBefore(verdict, question.querySelector(":scope > .row:last-child"));
  if (!(question instanceof HTMLFormElement)) return;
  drawThrows(question);
  price(question);
}

function guard() {
  prompts.classList.add("arriving");
  clearTimeout(arriving);
  arriving = setTimeout(() => prompts.classList.remove("arriving"), ARRIVING_MS);
}

/** Goes to the question and not to a choice, so that a stray Enter picks nothing. */
export function focusQuestion() {
  if (!current) return;
  if (shown() !== "question") show("question");
  // A phone's keyboard would cover the keypad.
  const faces = matchMedia("(pointer: coarse)").matches ? null : inView()?.querySelector(".entering [name=faces]");
  (faces instanceof HTMLElement ? faces : inView())?.focus({ preventScroll: true });
}

/** @param {Element | null} active */
const isMidSentence = (active) =>
  active instanceof HTMLTextAreaElement ||
  (active instanceof HTMLInputElement && active.value && !active.matches("[type=radio], [type=checkbox]"));

/** @param {boolean} wasInView Whether the pane was showing, as it is for someone who has just answered. */
function offerWaits(wasInView) {
  const waits = all(prompts, ".wait");
  const fresh = waits.filter(({ id }) => !known.has(id));
  const hasNotice = fresh.some((one) => one.matches(".notice"));
  const isForMe = document.body.dataset.role !== "player" || hasNotice;
  const followsQuestion = wasInView && (hasNotice || waits.some((one) => one.matches("div:not(.notice)")));
  const own = fresh.find((one) => "own" in one.dataset);
  if (own && drawn !== null) latest = commandOf(own.id);
  known = new Set(waits.map(({ id }) => id));
  if (!waits.length) hide("question");
  else if (own || followsQuestion) show("question");
  else if (fresh.length && isForMe && !shown()) show("question");
  else if (fresh.length && shown() === "question" && byId("result").firstElementChild) hide("question");
  for (const one of followUps()) one.hidden = !known.has(one.dataset.follows ?? "");
  remindOfWaits();
}

/** The questions that the result in the panel has buttons for. */
const followUps = () => all(byId("result"), "[data-follows]");

/** Leads back to what is waited for, but for the questions that are in view already. */
function remindOfWaits() {
  const inResult = shown() === "result" ? followUps().map((one) => one.dataset.follows) : [];
  const waits = all(prompts, ".wait").filter(({ id }) => !inResult.includes(id));
  remind(waits.length ? waits[0].dataset.reminder + (waits.length > 1 ? ` (and ${waits.length - 1} more)` : "") : "");
}
document.addEventListener("risus:pane", remindOfWaits);
new MutationObserver(remindOfWaits).observe(byId("result"), { childList: true });

function arrange() {
  const [before, wasInView] = [current, shown() === "question"];
  const owed = all(prompts, "[data-insists]");
  const staying = inView();
  const stays = staying && (!owed.length || owed.includes(staying));
  turnTo(stays ? current : foremost());
  offerWaits(wasInView && before !== "waits");
  insist(owed.length > 0);
  if (current && (current !== before || !wasInView)) guard();
  return owed.length > 0 && current !== before;
}

// Someone else's answer must not wipe dice that are half entered.
document.addEventListener("risus:news", ({ detail: { prompts: html, entries } }) => {
  if (!Array.isArray(entries) || entries.length) latest = ""; // the log has been rewritten, or has grown
  if (html === undefined || html === drawn) return;
  drawn = html;
  const active = document.activeElement;
  const wasInside = prompts.contains(active);
  patch(prompts, parse(html), () => true);
  const isNew = arrange();
  if (isNew && !wasInside && active instanceof HTMLElement) interrupted = active;
  if (isNew && (wasInside || !isMidSentence(active))) focusQuestion();
  else if (wasInside && shown() !== "question") interrupted?.focus({ preventScroll: true });
  // What had the focus was hidden as it was drawn, and so could not keep it.
  else if (wasInside) (document.getElementById(active?.id || current) ?? inView())?.focus({ preventScroll: true });
});

prompts.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-asks]")?.getAttribute("data-asks");
  if (typeof id !== "string") return;
  turnTo(id || foremost());
  guard();
  focusQuestion();
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.action === "do/undo" && latest) ctx.request.body.set("latest", latest);
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.target.id !== "result") return;
  const question = ctx.sourceElement.closest(".prompt");
  // A question that must be answered would cover the refusal of anything else, such as Undo.
  const takesRefusals = shown() === "question" && (question || prompts.querySelector("[data-insists]"));
  if (ctx.response.status >= 400 && takesRefusals) ctx.target = verdict;
  // Changed dice leave their form on the page, since they can be changed again.
  else if (question?.id === current && !question.matches("[data-insists]")) turnTo(foremost());
});

document.addEventListener("DOMContentLoaded", () => arrange() && focusQuestion());
