// Keeps the log current, and searches it. It stays at its foot until the reader scrolls up.
import { ask, patiently } from "../../static/asking.js";
import { all, byId, first, parse } from "../../static/dom.js";
import { patch } from "../../static/patch.js";
import { tellOfNews } from "./arrivals.js";
import { keepRewording } from "./entries.js";

const MOST_SHOWN = 600;
const TYPING_MS = 120;
const FOOT_PX = 40;

const log = byId("log");
const search = byId("search", HTMLInputElement);
let searched = "";
/** How many entries "Earlier" has opened, which stay open when the log is read again. */
let kept = 0;
let isReading = false;
let isAtFoot = true;

const entries = () => all(log, ".entry");
const stayAtFoot = () => isAtFoot && log.scrollTo(0, log.scrollHeight);

function changed() {
  keepRewording();
  if (!searched && tellOfNews().hasOwn) isAtFoot = true;
  requestAnimationFrame(stayAtFoot);
}

const reread = patiently(async () => {
  const wanted = search.value.trim();
  if (wanted !== searched) [kept, isAtFoot] = [0, true];
  const fresh = await ask("log", { search: wanted, keep: String(kept && entries().length) });
  const [top, opened] = [log.scrollTop, all(log, "[data-why][aria-expanded=true]")];
  searched = wanted;
  log.classList.toggle("searched", Boolean(wanted));
  patch(log, fresh);
  for (const { id } of opened) document.getElementById(id)?.click();
  log.scrollTop = top;
  isReading = Boolean(log.querySelector(".refusal"));
  changed();
}, TYPING_MS);

/** @param {[string, string][]} drawn Each stamp and its HTML, oldest first. */
function add(drawn) {
  for (const [stamp, html] of drawn) {
    const [old, entry] = [document.getElementById(`entry-${stamp}`), first(parse(html), ".entry")];
    // The entry that was last played may lie under any amount of talk.
    if (!(old || ["talk", "whisper"].includes(entry.dataset.kind ?? ""))) {
      for (const stale of all(log, "#correct-last, template")) stale.remove();
    }
    if (old) patch(old, entry);
    else htmx.process(log.appendChild(entry));
  }
  changed();
}

// News has `entries` only if they are all that has changed. An answer still on its way would overwrite them.
document.addEventListener("risus:changed", ({ detail: news }) => {
  if (Array.isArray(news.entries) && !isReading && !searched && log.childElementCount < MOST_SHOWN) {
    return add(news.entries);
  }
  isReading = true;
  reread(0);
});

async function showEarlier() {
  const earlier = await ask("log", { search: searched, skip: String(entries().length) });
  for (const entry of all(earlier, ".entry")) if (document.getElementById(entry.id)) entry.remove();
  const fromFoot = log.scrollHeight - log.scrollTop;
  document.getElementById("older")?.replaceWith(earlier);
  htmx.process(log);
  log.scrollTop = log.scrollHeight - fromFoot;
  log.focus({ preventScroll: true });
  kept = entries().length;
}

/** @param {boolean} is */
function setSearching(is) {
  byId("searching").hidden = !is;
  if (is) return search.focus();
  search.value = "";
  log.focus();
  reread(0);
}

search.addEventListener("input", () => {
  // Outside the box for talking, the slash of "/roll 2d6" is the key for searching.
  const box = document.getElementById("said");
  if (!(/^roll \d*d\d/.test(search.value) && box instanceof HTMLTextAreaElement && !box.value)) return reread();
  box.value = `/${search.value}`;
  setSearching(false);
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
search.addEventListener("keydown", ({ key }) => key === "Escape" && setSearching(false));

document.addEventListener("click", ({ target }) => {
  if (target.id === "older") showEarlier();
  else if (target.id === "start-searching") setSearching(true);
  else if (target.id === "stop-searching") setSearching(false);
  else if (target.id === "show-bookkeeping") {
    target.setAttribute("aria-pressed", String(log.classList.toggle("with-bookkeeping")));
    stayAtFoot();
  }
});

let lastTop = 0;
// Only a move upwards leaves the foot. An entry that arrives also puts it out of view, for a moment.
log.addEventListener("scroll", () => {
  const isNear = log.scrollHeight - log.scrollTop - log.clientHeight < FOOT_PX;
  isAtFoot = isNear || (isAtFoot && log.scrollTop >= lastTop);
  lastTop = log.scrollTop;
});
if ("unread" in log.dataset) reread(0);
new ResizeObserver(stayAtFoot).observe(log);
document.fonts.ready.then(stayAtFoot);
