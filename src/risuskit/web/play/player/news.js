// Whispers, handouts, revealed rolls and undone ones. Each is flagged until the player goes to read it.
import { all, byId } from "../../static/dom.js";
import { isInView, showView } from "../views.js";
import { recall, remember } from "./remembered.js";

/** @type {Record<string, string>} */
const CALLED = { whisper: "A whisper", handout: "A handout", revealed: "A roll revealed", undone: "Roll undone" };

const story = byId("story");
const log = byId("log");
const flag = byId("news");
const chips = all(byId("reading"), "button", HTMLButtonElement);
const isPlayer = document.body.dataset.role === "player";

const notices = () => all(story, "[data-notice]");
/** @param {HTMLElement} notice */
const isHandout = (notice) => notice.dataset.notice === "handout";

// A new browser has missed none of the old rolls, but what was addressed to the player is still worth reading.
const oldRolls = () => all(story, "[data-notice=revealed], [data-notice=undone]").map(({ id }) => id);
let seen = new Set(recall("seen")?.split(" ") ?? oldRolls());
/** Those that are being read, which keep their marks until the player turns to something else. */
const justSeen = new Set();
/** Those whose entries have been in sight in the log, and so need no card above it. */
const inSight = new Set();
const unseen = () => (isPlayer ? notices().filter(({ id }) => !seen.has(id)) : []);

/**
 * @param {HTMLElement} button
 * @param {number} count
 */
function badge(button, count) {
  button.querySelector(".badge")?.remove();
  button.removeAttribute("aria-description");
  if (!count) return;
  button.setAttribute("aria-description", `${count} new`);
  const mark = Object.assign(document.createElement("span"), { className: "badge", textContent: count });
  mark.ariaHidden = "true";
  button.append(mark);
}

let reading = "log";
/** @type {typeof import("../../story/tab.js") | undefined} */
let notebook;

/** @param {string} part */
function press(part) {
  for (const chip of chips) chip.setAttribute("aria-pressed", String(chip.value === part));
}

/** @param {string} part The log, or a part of the notebook. */
async function turnTo(part) {
  // A browser never tries again for a script that it has failed to fetch.
  if (part !== "log" && !notebook && byId("connection").dataset.state === "dropped") return;
  reading = part;
  press(part);
  if (part !== "log") notebook ??= await import("../../story/tab.js");
  byId("looking-back").hidden = !story.parentElement?.toggleAttribute("data-looking-back", reading !== "log");
  notebook?.turnTo(reading === "log" ? "" : reading);
}

async function packTheStory() {
  if (!document.querySelector("#session [data-over]")) return;
  notebook ??= await import("../../story/tab.js");
  notebook.pack();
}
document.addEventListener("risus:changed", packTheStory);
packTheStory();

/** @param {HTMLElement} entry */
function isInSight(entry) {
  const top = entry.offsetTop - log.scrollTop;
  return entry.offsetHeight > 0 && top >= 0 && top + entry.offsetHeight <= log.clientHeight;
}

function markEach() {
  for (const notice of notices()) {
    const isNew = isPlayer && (!seen.has(notice.id) || justSeen.has(notice.id));
    const entry = document.getElementById(`entry-${notice.dataset.of}`);
    for (const thing of [notice, entry]) thing?.classList.toggle("unread", isNew);
    if (!isNew) inSight.delete(notice.id);
    else if (entry && log.contains(entry) && isInSight(entry)) inSight.add(notice.id);
    if (!isHandout(notice)) notice.hidden = !isNew || inSight.has(notice.id);
  }
}

function draw() {
  const [every, inOtherTabs] = [notices(), recall("seen")?.split(" ") ?? []];
  // What has gone is forgotten, so a roll that is redone and undone again is news again.
  seen = new Set(every.map(({ id }) => id).filter((id) => seen.has(id) || inOtherTabs.includes(id)));
  const fresh = unseen();
  remember("seen", [...seen].join(" "));
  const called = fresh.length > 1 ? `${fresh.length} new` : (CALLED[fresh[0]?.dataset.notice ?? ""] ?? "");
  if (flag.textContent !== called) flag.textContent = byId("news-said").textContent = called;
  flag.hidden = !called;
  badge(byId("tab-story"), fresh.length);
  badge(byId("read-handouts"), fresh.filter(isHandout).length);
  markEach();
}

document.addEventListener("click", ({ target }) => {
  const chip = chips.find((one) => one.contains(target));
  if (target.closest("#news, #tab-story")) {
    const fresh = unseen();
    if (fresh.length) turnTo(fresh.every(isHandout) ? "handouts" : "log");
    if (!isInView("story")) byId("result").replaceChildren();
    showView("story");
    inSight.clear(); // the log may have moved on since
  } else if (chip) turnTo(chip.value);
  else if (!story.contains(target)) {
    if (!justSeen.size) return;
    justSeen.clear();
    return draw();
  }
  for (const notice of unseen().filter((one) => reading === (isHandout(one) ? "handouts" : "log"))) {
    seen.add(notice.id);
    justSeen.add(notice.id);
  }
  draw();
});

// A search covers every part, so meanwhile none is chosen.
const search = byId("story-search", HTMLInputElement);
search.addEventListener("input", () => press(search.value.trim() ? "" : reading));

document.addEventListener("risus:changed", ({ detail: news }) => ("missed" in news || "handed" in news) && draw());

// Talk is not counted, but the tab shows that there has been some.
const storyTab = byId("tab-story");
document.addEventListener("risus:told", ({ detail: { kind, mine } }) => {
  if (kind === "talk" && !mine && !isInView("story")) storyTab.classList.add("talked");
});
document.addEventListener("risus:view", () => isInView("story") && storyTab.classList.remove("talked"));

// Nobody taps a television, so it turns to a new handout by itself, and back when the story goes on.
let handouts = byId("handed").childElementCount;
/** @type {number | undefined} */
let handedOutAt;
document.addEventListener("risus:changed", ({ detail: { revision } }) => {
  const had = handouts;
  handouts = byId("handed").childElementCount;
  if (isPlayer) return;
  if (handouts > had) {
    handedOutAt = revision;
    turnTo("handouts");
  } else if (handedOutAt !== undefined && handedOutAt !== revision) {
    handedOutAt = undefined;
    turnTo("log");
  }
});

new MutationObserver(markEach).observe(log, { childList: true });
log.addEventListener("scroll", markEach);
document.addEventListener("risus:view", markEach);
document.addEventListener("risus:redrawn", markEach);
draw();
