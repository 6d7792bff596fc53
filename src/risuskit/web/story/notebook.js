// The story's notebook, on the GM's page and in a player's tab. It asks for one part at a time, and only while it is open.
import { isActing } from "../frame/actions.js";
import { ask, patiently } from "../static/asking.js";
import { all, byId, controls, parse } from "../static/dom.js";
import { forget, keep, kept, restore, showOrphans, takeAsSaved } from "../static/drafts.js";
import { isTyped, patch } from "../static/patch.js";

const TYPING_MS = 150;
const BOXES = "textarea, input:not([type=hidden], [type=checkbox])";

const notebook = byId("notebook");
const search = byId("story-search", HTMLInputElement);
/** Blank while the notebook is shut. */
let part = notebook.dataset.openAt ?? "";
/** @type {Set<string>} */
const editing = new Set(kept("story editors"));
/** @type {string[]} */
let more = [];
/** The id of whatever is to have the focus once it is drawn. */
let heir = "";

export const searched = () => search.value.trim();
const view = () => (part ? `${part} ${searched()}` : "");
const question = () => {
  const lists = [...[...editing].map((key) => ["editing", key]), ...more.map((name) => ["more", name])];
  return String(new URLSearchParams([["part", part], ["search", searched()], ...lists]));
};
let drawn = view();
let edits = 0;

/** @param {DocumentFragment} fresh */
function draw(fresh) {
  const isSameView = drawn === view();
  if (!isSameView) notebook.replaceChildren();
  for (const fold of all(notebook, "details[id]", HTMLDetailsElement)) {
    fresh.getElementById(fold.id)?.toggleAttribute("open", fold.open);
  }
  for (const editor of all(fresh, "[data-editor]")) {
    for (let fold = editor.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
  }
  const hadFocus = notebook.contains(document.activeElement);
  showOrphans(patch(notebook, fresh).orphans);
  restore(notebook);
  if (!isSameView) notebook.scrollTop = 0;
  drawn = view();
  const wanted = document.getElementById(heir);
  if (wanted) (controls(wanted, BOXES)[0] ?? wanted).focus();
  // A thread that is ticked off goes into its fold, where the focus cannot follow.
  if (hadFocus && document.activeElement === document.body) notebook.focus({ preventScroll: true });
  heir = "";
  document.dispatchEvent(new Event("risus:redrawn"));
}

/** @type {Map<string, DocumentFragment>} By part, what is to be read while the table is away. */
const packed = new Map();

/** Fetches every part now, since the server is about to be stopped. */
export const pack = patiently(async () => {
  for (const one of ["recaps", "people", "handouts"]) packed.set(one, await ask("story", { part: one }));
}, TYPING_MS);

/** @param {unknown} error */
function unpack(error) {
  if (!(error instanceof TypeError) || drawn === view()) throw error;
  const held = searched() ? undefined : packed.get(part);
  return held ? document.importNode(held, true) : parse('<p class="hint">This must wait until the table is back.</p>');
}

/** @returns {Promise<void>} */
async function catchUp() {
  if (!part) return;
  const [asked, editsBefore] = [question(), edits];
  const fresh = await ask("story", asked).catch(unpack);
  // A form must still be there to hear that it was saved, and must not then be drawn as it was before.
  if (isActing() || asked !== question() || edits !== editsBefore) return redraw(50);
  draw(fresh);
}
const redraw = patiently(catchUp, TYPING_MS);

/** @param {string} wanted A part, or nothing to shut the notebook. */
export function turnTo(wanted) {
  [part, more, search.value] = [wanted, [], ""];
  if (!part) {
    drawn = "";
    notebook.replaceChildren();
  }
  redraw(0);
}

search.addEventListener("input", () => {
  more = [];
  redraw();
});

/** @param {Element} within */
function closeEditor(within) {
  const key = within.closest("[data-editor]")?.getAttribute("data-editor");
  if (!key) return;
  editing.delete(key);
  keep("story editors", [...editing]);
  heir = `edit-${key}`;
  redraw(0);
}

notebook.addEventListener("click", ({ target }) => {
  const { editsStory, more: list } = target.closest("button")?.dataset ?? {};
  if (list) more.push(list);
  else if (editsStory) {
    keep("story editors", [...editing.add(editsStory)]);
    heir = `${editsStory}-form`;
  } else return;
  redraw(0);
});
document.addEventListener("risus:dropped", ({ target }) => closeEditor(target));

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  if (!(form instanceof HTMLFormElement && notebook.contains(form) && ctx.response.status === 200)) return;
  edits += 1;
  if (form.id === "new-thread") {
    const box = byId("new-thread-text", HTMLInputElement);
    const sent = String(ctx.request.body.get("text"));
    if (box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
    // The next may be a secret.
    for (const tick of all(form, "[name=public]", HTMLInputElement)) tick.checked = false;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  takeAsSaved(form, ctx.request.body);
  if (controls(form, BOXES).some(isTyped)) return redraw(0);
  forget(form);
  closeEditor(form);
});

// Rolls and talk change nothing here but what a search would find of the talk.
let [revision, newest] = [Number(document.body.dataset.revision), 0];
document.addEventListener("risus:changed", ({ detail: news }) => {
  const idle = searched() ? ["roll"] : ["roll", "talk", "whisper"];
  const [stamp, hasMoved] = [Number(news.entries?.at(-1)?.[0] ?? 0), news.revision !== revision];
  const isPlay = stamp ? stamp > newest : !hasMoved || "prompts" in news;
  [revision, newest] = [news.revision, Math.max(stamp, newest)];
  if (!part) return;
  /** @param {[string, string]} entry */
  const isIdle = ([, html]) => idle.includes(parse(html).firstElementChild?.getAttribute("data-kind") ?? "");
  if (!(isPlay && news.entries?.every(isIdle))) redraw(0);
});

if (editing.size) redraw(0);
