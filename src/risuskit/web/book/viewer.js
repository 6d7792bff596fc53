// Shows a book's pages: turning, zoom and search. The server draws the marks, again whenever the game changes.
import { ask, patiently } from "../static/asking.js";
import { all, byId } from "../static/dom.js";
import { keep, kept } from "../static/drafts.js";
import { patch } from "../static/patch.js";

/** @typedef {{ book?: number, page?: number, corner?: number[] }} Opening What it leaves out is as it was last left. */

const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3];
const WIDTHS = [800, 1200, 1600, 2200, 3000];
const POLL_MS = 300;

const viewer = byId("book");
export const frame = byId("book-window");
export const leaf = byId("book-leaf");
export const layers = byId("book-layers", SVGSVGElement);
const image = byId("book-image", HTMLImageElement);
const number = byId("book-number", HTMLInputElement);
const sought = byId("book-sought", HTMLInputElement);
const reads = viewer.hasAttribute("data-reads");

const wide = matchMedia("(width >= 64rem)");

export const at = { book: Number(kept("book")), page: 1 };
let isOpen = false;
/** @type {number[] | undefined} How far across and down the page to go, in points, once it has been drawn. */
let goal;
let [digest, pages, shown] = ["", 1, ""];
let zoom = Number(kept("book zoom") ?? 1);
/** @type {Map<string, string>} What each part was last filled with. */
const drawn = new Map();
/** @type {Element[]} */
let hits = [];
let [hit, searchedFor] = [0, ""];

/** @param {number} page */
function addressOf(page) {
  const wanted = (leaf.clientWidth || innerWidth) * Math.max(devicePixelRatio, 1.5);
  return `book/${digest}/${page}?width=${WIDTHS.find((width) => width >= wanted) ?? WIDTHS.at(-1)}`;
}

function showImage() {
  leaf.style.width = `${zoom * 100}%`;
  if (digest) image.src = addressOf(at.page);
}

image.addEventListener("load", () => {
  if (at.page < pages) new Image().src = addressOf(at.page + 1);
});

async function showWords() {
  const wanted = shown;
  const answer = await ask("book-words", { book: String(at.book), page: String(at.page) }).catch(() => null);
  if (wanted === shown) byId("book-words", SVGGElement).replaceChildren(...(answer?.querySelectorAll("svg > g") ?? []));
}

/** Keeps the page in Prep's address, so that a reload stays on it. */
function writeAddress() {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(at)) {
    if (viewer.hidden) address.searchParams.delete(name);
    else address.searchParams.set(name, String(value));
  }
  if (!reads) history.replaceState(null, "", address);
}

/** @param {boolean} is */
function setHidden(is) {
  if (viewer.hidden !== is && !reads) scrollTo(0, 0);
  viewer.hidden = is;
  document.getElementById("book-open")?.toggleAttribute("hidden", is);
  writeAddress();
}

function shut() {
  isOpen = false;
  setHidden(true);
}

function showPage() {
  const wanted = `${digest} ${at.page}`;
  if (wanted === shown) return;
  shown = wanted;
  number.value = String(at.page);
  byId("book-back").ariaDisabled = String(at.page === 1);
  byId("book-on").ariaDisabled = String(at.page === pages);
  for (const layer of layers.querySelectorAll(":scope > g")) layer.replaceChildren();
  drawn.delete("book-marks");
  frame.scrollTo({ top: 0 });
  showImage();
  showWords();
  showHits();
  writeAddress();
  keep("book", at.book);
  keep(`book ${at.book}`, at.page);
  viewer.dispatchEvent(new Event("turned"));
}

/** @param {number[]} corner In Prep, a heading that is well in view stays where the GM last saw it. */
function scrollToCorner([left, top]) {
  const [across, down] = [(left - frame.scrollLeft) / frame.clientWidth, (top - frame.scrollTop) / frame.clientHeight];
  if (across < 0 || across > 0.4) frame.scrollTo({ left: left - 24 });
  if (reads || down < 0 || down > 0.7) frame.scrollTo({ top: top - 24 });
}

const redraw = patiently(async () => {
  if (!isOpen) return;
  const asked = { book: String(at.book), page: String(at.page), reads: reads ? "on" : "" };
  const answer = await ask("book-page", asked);
  if (!isOpen || asked.book !== String(at.book) || asked.page !== String(at.page)) return;
  const page = answer.querySelector("[data-digest]");
  if (page instanceof HTMLElement)
    Object.assign(at, { book: Number(page.dataset.book), page: Number(page.dataset.page) });
  setHidden(!answer.firstElementChild);
  if (!(page instanceof HTMLElement)) {
    drawn.delete("book-status");
    return byId("book-status").replaceChildren(answer);
  }
  const { width, height } = page.dataset;
  [digest, pages] = [page.dataset.digest ?? "", Number(page.dataset.pages)];
  layers.setAttribute("viewBox", `0 0 ${width} ${height}`);
  leaf.style.aspectRatio = `${width} / ${height}`;
  showPage();
  for (const fresh of page.querySelectorAll(":scope > [id], :scope > svg > [id]")) {
    const part = document.getElementById(fresh.id);
    if (!part || drawn.get(fresh.id) === fresh.innerHTML) continue;
    drawn.set(fresh.id, fresh.innerHTML);
    const contents = new DocumentFragment();
    contents.append(...fresh.childNodes);
    if (patch(part, contents).lostFocus) (all(part, ".slip button").at(0) ?? frame).focus({ preventScroll: true });
  }
  if (goal) scrollToCorner(goal.map((points) => (points / Number(height)) * leaf.clientHeight));
  goal = undefined;
  if ("unfinished" in page.dataset && !reads) redraw(POLL_MS);
}, 0);

/** @param {Opening} opening */
export function turnTo({ book = at.book, page, corner }) {
  const isAnother = book !== at.book || !digest;
  const wanted = page || Number(kept(`book ${book}`) ?? 1);
  Object.assign(at, { book, page: isAnother ? wanted : Math.max(1, Math.min(wanted, pages)) });
  [isOpen, goal] = [true, corner];
  number.value = String(at.page);
  if (isAnother) [hits, sought.value, byId("book-hit").textContent] = [[], "", ""];
  else showPage();
  redraw();
}

/** @param {number} by */
const turn = (by) => turnTo({ page: Math.max(1, at.page + by) });

/** @param {number} by */
function zoomBy(by) {
  const before = zoom;
  const [across, down] = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop];
  zoom = ZOOMS[ZOOMS.indexOf(zoom) + by] ?? zoom;
  keep("book zoom", zoom);
  showImage();
  frame.scrollTo((across * zoom) / before - frame.clientWidth / 2, (down * zoom) / before);
  viewer.dispatchEvent(new Event("zoomed"));
}

// Search

function showHits() {
  const here = hits.filter((one) => one.getAttribute("data-page") === String(at.page));
  for (const one of here) one.classList.toggle("current", one === hits[hit]);
  byId("book-hits", SVGGElement).replaceChildren(...here);
}

/** @param {number} index */
function goToHit(index) {
  hit = (index + hits.length) % (hits.length || 1);
  if (hits[hit]) {
    byId("book-hit").textContent = hits[hit].getAttribute("data-said");
    turnTo({ page: Number(hits[hit].getAttribute("data-page")) });
  }
  showHits();
  hits[hit]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

const search = patiently(async () => {
  const words = sought.value.trim();
  const answer = words ? (await ask("book-search", { book: String(at.book), words })).querySelector("svg") : null;
  // While the book is being read the same words find more, and that must not turn the page again.
  const isAgain = words === searchedFor && hits.length > 0;
  [hits, searchedFor] = [[...(answer?.children ?? [])], words];
  byId("book-hit").textContent = (isAgain && hits[hit]?.getAttribute("data-said")) || (answer?.dataset.none ?? "");
  const next = hits.findIndex((one) => Number(one.getAttribute("data-page")) >= at.page);
  if (isAgain) showHits();
  else goToHit(Math.max(0, next));
  if (answer?.hasAttribute("data-unfinished")) search(1000);
}, 200);

function toggleSearch() {
  const isHidden = byId("book-search").toggleAttribute("hidden");
  byId("book-find").ariaExpanded = String(!isHidden);
  (isHidden ? byId("book-find") : sought).focus();
  sought.value = "";
  search(0);
}

sought.addEventListener("input", () => search());
sought.addEventListener("keydown", ({ key, shiftKey }) => {
  if (key === "Enter") goToHit(hit + (shiftKey ? -1 : 1));
  if (key === "Escape") toggleSearch();
});
byId("book-find").addEventListener("click", toggleSearch);

// Taps and keys

number.addEventListener("focus", () => number.select());
number.addEventListener("change", () => turnTo({ page: Math.max(1, parseInt(number.value, 10) || at.page) }));

document.addEventListener("click", ({ target }) => {
  const { turns, zooms, hit: step } = target.dataset;
  if (turns) turn(Number(turns));
  if (zooms) zoomBy(Number(zooms));
  if (step) goToHit(hit + Number(step));
  const opening = target.closest("[data-turns-to]")?.getAttribute("data-turns-to");
  if (opening) turnTo(JSON.parse(opening));
  // A narrow screen has room for the book or for what a mark opens.
  if (!wide.matches && target.closest("#book [data-opens-prep]")) shut();
});

byId("book-shut").addEventListener("click", () => {
  shut();
  (document.getElementById("read-book") ?? document.getElementById(`book-${at.book}`))?.focus();
});

/** @type {Record<string, () => void>} */
const KEYS = { ArrowLeft: () => turn(-1), ArrowRight: () => turn(1), "+": () => zoomBy(1), "-": () => zoomBy(-1) };

// On Play the same keys move through the cast, so there the book hears only its own.
(reads ? viewer : document.body).addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey !== (key === "+" && event.shiftKey)) return;
  if (!KEYS[key] || viewer.hidden || target.closest("input, textarea, select, dialog, #book-bar, #panel")) return;
  event.preventDefault();
  event.stopPropagation();
  KEYS[key]();
});

// On Play it follows only the staged scene, so that a roll asks nothing more of the server.
if (!reads) document.addEventListener("risus:changed", () => redraw());

const address = new URLSearchParams(location.search);
if (!reads && (wide.matches || address.has("page")))
  turnTo({ book: Number(address.get("book")) || at.book, page: Number(address.get("page")) });
