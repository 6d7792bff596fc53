// Keeps the log current, and announces what other seats do.
import { isActing } from "../../frame/actions.js";

const MOST_SHOWN = 600;
const MOST_KEPT = 500;
const log = document.getElementById("log");
const search = document.getElementById("search");
const result = document.getElementById("result");
let newest = null;
let settled = false;
let searched = "";
let paged = false;
let isScrolled = false;

log.addEventListener("scroll", () => (isScrolled = log.scrollTop > 0));

function announce() {
  const entry = log.querySelector("[data-newest]");
  const [was, number] = [newest, Number(entry?.dataset.newest ?? 0)];
  newest = number;
  const shown = Number(result.firstElementChild?.dataset.entry || 0);
  if (isScrolled && number > was && shown === number) log.scrollTop = 0; // one's own
  if (was === null || isActing() || shown === number) return;
  if (number > was) {
    const told = entry.querySelector(".told").cloneNode(true);
    told.dataset.entry = number;
    result.replaceChildren(told);
    document.dispatchEvent(new Event("risus:told"));
  } else if (number < was && shown === was) {
    result.replaceChildren(); // undone, or hidden
  }
}

// They come oldest first, so the newest ends on top.
function add(entries) {
  for (const [stamp, html] of entries) {
    const old = document.getElementById(`entry-${stamp}`);
    const focused = old?.contains(document.activeElement) && document.activeElement.id;
    // The entry that had these may lie under any amount of talk.
    if (!old && html.includes('id="undo-last"')) for (const button of log.querySelectorAll("#undo-last, #amend-last")) button.remove();
    if (old) old.outerHTML = html;
    else log.insertAdjacentHTML("afterbegin", html);
    htmx.process(document.getElementById(`entry-${stamp}`));
    if (focused) (document.getElementById(focused) ?? log).focus({ preventScroll: true });
  }
  announce();
}

// News has `entries` only if they are all that has changed. An answer still on its way would overwrite them.
document.addEventListener("risus:changed", ({ detail: { entries } }) => {
  if (entries && settled && !search.value.trim() && !searched && log.childElementCount < MOST_SHOWN) return add(entries);
  settled = false;
  htmx.trigger(log, "reread");
});

// Reading it again keeps open whatever "Older entries" has opened.
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id === "older") {
    paged = true;
    ctx.request.body.set("skip", log.querySelectorAll(".entry").length);
  }
  if (ctx.target !== log) return;
  settled = false;
  const [was, count] = [searched, log.querySelectorAll(".entry").length];
  searched = search.value.trim();
  paged &&= was === searched;
  if (paged) ctx.request.body.set("keep", Math.min(count, MOST_KEPT));
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target !== log) return;
  settled = ctx.response.status < 400 && Boolean(log.querySelector(".entry"));
  if (!searched) announce();
});

// htmx asks for the first page at once, and the answer may have come before this script did.
if (log.childElementCount) {
  settled = Boolean(log.querySelector(".entry"));
  announce();
}
