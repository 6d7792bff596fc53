// The box at the foot of the story. A line that begins with one slash is a command, and anything else is talk.
import { byId } from "../../static/dom.js";
import { keep, kept } from "../../static/drafts.js";
import { onKey } from "../keys.js";
import { isInView, showView } from "../views.js";
import { offer, stopOffering, takesKey } from "./completion.js";
import { voice } from "./voice.js";
import { isWriting, keepPassage, keptPassage } from "./writing.js";

const MOST_HISTORY = 100;
const LONGEST_KEPT = 2000;
/** Letters that fit between the voice and the button. */
const ONE_LINE = 16;
/** Safari has ended a composition before the Enter that confirms it, which has only this code to show for it. */
const COMPOSING = 229;

const form = byId("talk", HTMLFormElement);
const said = byId("said", HTMLTextAreaElement);
/** @type {string[]} */
const past = kept("commands") ?? [];
let at = past.length;
let isSlashGiven = false;
/** @type {WeakMap<RequestContext, string>} */
const sent = new WeakMap();

const isCommand = (text = said.value) => /^\s*\/(?!\/)/.test(text);

/** In prose, Enter begins a paragraph. */
const isProse = () => isWriting() && !isCommand();

function draw() {
  const text = said.value;
  const kind = isCommand() ? "Run" : voice().to ? "Whisper" : "Say";
  form.dataset.kind = byId("say").ariaLabel = kind;
  form.classList.toggle("has-text", Boolean(text));
  form.classList.toggle("is-long", kind !== "Run" && (text.length > ONE_LINE || text.includes("\n")));
  said.placeholder =
    kind === "Whisper" ? "Whisper" : isWriting() ? "What happens next?" : (said.dataset.placeholder ?? "");
  said.enterKeyHint = isProse() ? "enter" : "send";
  said.spellcheck = kind !== "Run";
  said.autocapitalize = kind === "Run" ? "off" : "sentences";
  if (CSS.supports("field-sizing", "content")) return;
  said.style.height = "";
  if (text && said.scrollHeight) said.style.height = `${said.scrollHeight}px`;
}

/**
 * Fills the box, and offers nothing for it.
 * @param {string} text
 */
function put(text) {
  said.value = text;
  said.dispatchEvent(new Event("input", { bubbles: true }));
  stopOffering();
}

/**
 * Keeps talk until the command that interrupts it has gone.
 * @param {string} text
 */
const setAside = (text) => keep("interrupted", [kept("interrupted"), text].filter(Boolean).join("\n"));

function resume() {
  put(kept("interrupted") ?? "");
  keep("interrupted", null);
}

/** Not a whisper, which would come back in a new tab without its hearer. */
function keepSafe() {
  if (!isCommand()) keepPassage(voice().to ? "" : said.value);
}

/** @param {number} step */
function recall(step) {
  const next = Math.max(0, Math.min(past.length, at + step));
  put(past[next] ?? "");
  at = next;
}

function goToBox() {
  if (!isInView("story")) showView("story");
  said.focus();
}

onKey(".", goToBox);
onKey(":", () => {
  goToBox();
  isSlashGiven = !isCommand();
  if (!isSlashGiven) return;
  setAside(said.value);
  put("/");
});

said.addEventListener("input", () => {
  at = past.length;
  draw();
  keepSafe();
  if (isCommand()) offer();
  else stopOffering();
});
said.addEventListener("blur", () => !said.value && kept("interrupted") && resume());
for (const redo of [draw, keepSafe]) {
  byId("voices").addEventListener("change", redo);
  document.addEventListener("risus:writing", redo);
}
// A phone keeps its keyboard up for the next line.
byId("say").addEventListener("mousedown", (event) => event.preventDefault());

said.addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.isComposing || event.keyCode === COMPOSING) return event.stopPropagation();
  // A second slash, from habit, would say the command aloud.
  const isHabit = isSlashGiven && key === "/" && said.value === "/";
  if (key !== "Shift") isSlashGiven = false;
  const isBlank = !said.value || (said.value === "/" && key === "ArrowUp");
  const recalls = (key === "ArrowUp" || key === "ArrowDown") && ((isBlank && !isProse()) || at < past.length);
  if (isHabit || takesKey(event)) event.stopPropagation();
  else if (recalls) recall(key === "ArrowUp" ? -1 : 1);
  else if (key === "Enter" && (isProse() ? event.ctrlKey || event.metaKey : !event.shiftKey)) form.requestSubmit();
  else return;
  event.preventDefault();
});

// Emptied as it is sent, so that a second Enter does not send it twice.
form.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const text = said.value.trimStart();
  if (!text) return event.preventDefault();
  sent.set(ctx, text);
  const fields = isCommand() ? { line: text.slice(1) } : { text: text.replace(/^\//, ""), ...voice() };
  ctx.request.body.delete("text");
  for (const [name, value] of Object.entries(fields)) ctx.request.body.set(name, value);
  if (isCommand()) {
    ctx.request.action = "do/command";
    if (text !== past.at(-1)) past.push(text);
    keep("commands", past.filter((old) => old.length < LONGEST_KEPT).slice(-MOST_HISTORY));
  }
  resume();
});

/**
 * Gives back a line that was refused or got no answer. Talk and a command are never joined.
 * @param {RequestContext} [ctx]
 */
function giveBack(ctx) {
  const text = ctx && sent.get(ctx);
  if (!text) return;
  if (!said.value) put(text);
  else if (isCommand(text))
    return; // It is in the history.
  else if (isCommand()) setAside(text);
  else put(`${text}\n${said.value}`);
}

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => ctx.response.status >= 400 && giveBack(ctx));
document.addEventListener("htmx:error", ({ detail: { ctx } }) => giveBack(ctx));

if (said.value) draw();
else if (keptPassage() && !kept("interrupted")) put(keptPassage());
else resume();
