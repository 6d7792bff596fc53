// The GM's scene: its menu of scenes, its editor, and the notes and scenes that open within its text.
import { shown } from "../../frame/panel.js";
import "../../prep/intake.js";
import { ask, patiently } from "../../static/asking.js";
import { all, byId, controls, first } from "../../static/dom.js";
import { forget, keep, kept, restore } from "../../static/drafts.js";
import { mapUp } from "../map/map.js";

const scene = byId("scene");
const text = byId("scene-text");
const editor = byId("scene-editor");
const menu = byId("scenes");
const choices = byId("scene-choices");
const search = byId("find-scene", HTMLInputElement);

const wide = matchMedia("(width >= 64rem)");

// The foot gives way to a pane with a next step of its own. A reply in words has none.
// A panel that is beside the map takes none of the card's room, so only the yellow button gives way.
function followPanel() {
  const isReply = shown() === "result" && !byId("result").querySelector(".landed, button");
  const isBusy = Boolean(shown()) && !isReply;
  const isBeside = wide.matches && scene.matches(".at-map");
  scene.classList.toggle("beside", isBusy && isBeside);
  scene.classList.toggle("busy", isBusy && !isBeside);
  scene.classList.toggle("setting-up", shown() === "pad" && !isBeside);
}
wide.addEventListener("change", followPanel);
document.addEventListener("risus:pane", followPanel);
new MutationObserver(followPanel).observe(byId("result"), { childList: true });
followPanel();

// The book takes the place of the scene's text. Many evenings it stays shut, so it is fetched when it is wanted.

/** @type {Promise<typeof import("../../book/viewer.js")> | undefined} */
let viewer;
let placeInBook = "";
const isReading = () => document.getElementById("book")?.hidden === false;
const stagedPlace = () => document.getElementById("read-book")?.dataset.readsAt ?? "";

async function fetchViewer() {
  byId("scene-book").replaceChildren(await ask("book-viewer", ""));
  return import("../../book/viewer.js");
}

async function openBook() {
  viewer ??= fetchViewer();
  placeInBook = stagedPlace();
  try {
    (await viewer).turnTo(JSON.parse(placeInBook || "{}"));
  } catch {
    viewer = undefined;
  }
}

// So does the map. A new scene opens on its notes, unless it has the same map, and a picture just given opens itself.

const staged = () => first(scene, "[data-staged]").dataset.staged;
let lookedAt = { scene: staged(), picture: mapUp() };

/** @param {boolean} is */
function turnToMap(is) {
  keep("map", is && mapUp());
  scene.classList.toggle("at-map", is);
  if (is && isReading()) byId("book-shut").click();
  followPanel();
  paintSides();
}

function paintSides() {
  const side = scene.matches(".at-map") ? "show-map" : isReading() ? "read-book" : "show-notes";
  for (const chip of all(scene, "#scene-sides button")) chip.ariaPressed = String(chip.id === side);
}

scene.addEventListener("click", ({ target }) => {
  const chip = target.closest("#scene-sides button");
  if (!chip) return;
  const wasReading = isReading();
  if (wasReading) byId("book-shut").click();
  turnToMap(chip.id === "show-map");
  if (chip.id === "read-book" && !wasReading) openBook();
  if (chip instanceof HTMLElement) chip.focus();
});
new MutationObserver(paintSides).observe(byId("scene-book"), { subtree: true, attributeFilter: ["hidden"] });

document.addEventListener("risus:changed", () => {
  const before = lookedAt;
  lookedAt = { scene: staged(), picture: mapUp() };
  const isSameScene = before.scene === lookedAt.scene;
  const isItsOwn = Boolean(scene.querySelector("#map-bar [data-own]"));
  if (before.picture === lookedAt.picture && (isSameScene || isItsOwn)) return paintSides();
  turnToMap(Boolean(lookedAt.picture) && isSameScene);
});
turnToMap(Boolean(mapUp()) && kept("map") === mapUp());
document.addEventListener("risus:changed", () => isReading() && placeInBook !== stagedPlace() && openBook());

// The menu of scenes

const listScenes = patiently(async () => {
  choices.replaceChildren(await ask("scenes", { search: search.value }));
  htmx.process(choices);
  const wasHidden = search.hidden;
  search.hidden = !choices.querySelector("[data-long]");
  if (wasHidden && matchMedia("(hover: hover)").matches) search.focus();
  if (!search.value) choices.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}, 80);

menu.addEventListener("beforetoggle", () => {
  if (menu.matches(":popover-open")) return;
  Object.assign(search, { value: "", hidden: true });
  choices.replaceChildren();
  listScenes(0);
});
search.addEventListener("input", () => listScenes());

// The editor

/** @param {string} id A scene's, or "new". */
async function write(id) {
  const answer = await ask("scene-editor", { scene: id });
  const form = answer.querySelector("form");
  keep("scene editor", form && id);
  if (!form) return byId("result").replaceChildren(answer);
  editor.replaceChildren(form);
  scene.classList.add("writing");
  htmx.process(form);
  restore(form);
  first(form, id === "new" ? "[name=title]" : "textarea").focus();
}

function closeEditor() {
  keep("scene editor", null);
  editor.replaceChildren();
  scene.classList.remove("writing");
  byId("scene-title").focus();
}

editor.addEventListener("risus:dropped", closeEditor);
editor.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  if (event.ctrlKey || event.metaKey) return first(editor, "form", HTMLFormElement).requestSubmit();
  if (!event.target.matches("[name=title]")) return;
  // The text comes next. If the editor closed, it would be typed as shortcuts, or said to the players.
  event.preventDefault();
  first(editor, "textarea").focus();
});

/**
 * The editor closes once it is saved, so nothing more may be typed while that is under way.
 * @param {RequestContext | undefined} ctx
 * @param {boolean} readOnly
 */
function lock(ctx, readOnly) {
  if (!ctx || !editor.contains(ctx.sourceElement)) return;
  for (const box of controls(editor, "[name=title], textarea")) Object.assign(box, { readOnly });
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => lock(ctx, true));
document.addEventListener("htmx:error", ({ detail: { ctx } }) => lock(ctx, false));
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const source = ctx.sourceElement;
  lock(ctx, false);
  if (ctx.response.status !== 200) return;
  if (source.matches(".aloud")) source.dataset.done = "";
  if (!(source instanceof HTMLFormElement && editor.contains(source))) return;
  forget(source);
  closeEditor();
});

if (kept("scene editor")) write(kept("scene editor"));

// What opens within the text

/** @type {Map<string, number>} For each fold that has been opened, which of its mentions was tapped. */
const unfolded = new Map();
let last = staged();

/** @param {string} id */
const mentionsOf = (id) => all(text, `[data-fold="${id}"]`);

/**
 * @param {HTMLElement} fold
 * @param {HTMLElement} mention
 */
const putUnder = (fold, mention) => mention.closest(".prose > *")?.after(fold);

scene.addEventListener("click", ({ target }) => {
  const writes = target.closest("[data-writes]")?.getAttribute("data-writes");
  if (writes) write(writes);
  const mention = target.closest("[data-fold]");
  if (!(mention instanceof HTMLElement)) return;
  const fold = byId(mention.dataset.fold ?? "", HTMLDetailsElement);
  fold.open = !(fold.open && unfolded.has(fold.id));
  unfolded.set(fold.id, mentionsOf(fold.id).indexOf(mention));
  putUnder(fold, mention);
  first(fold, "summary").focus({ preventScroll: true });
  fold.scrollIntoView({ block: "nearest" });
});

document.addEventListener("risus:changed", ({ detail: news }) => {
  if (last !== staged()) {
    last = staged();
    unfolded.clear();
    text.scrollTop = 0;
  }
  if (!("scene-text" in news)) return;
  const focused = document.activeElement;
  for (const [id, at] of unfolded) {
    const mention = mentionsOf(id).at(at);
    if (mention && byId(id, HTMLDetailsElement).open) putUnder(byId(id), mention);
    else unfolded.delete(id);
  }
  if (focused instanceof HTMLElement && text.contains(focused)) focused.focus({ preventScroll: true });
});
