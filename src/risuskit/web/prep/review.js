// Looking over what was found in a PDF. Nothing goes to the table until it is loaded.
import { ask } from "../static/asking.js";
import { all, byId, controls, enclosing, first, inputOf } from "../static/dom.js";

const dialog = byId("review", HTMLDialogElement);

/**
 * @param {Element} within
 * @param {string} name
 */
const field = (within, name) => /** @type {Control} */ (first(within, `[data-is="${name}"]`));

/**
 * @param {Element} within
 * @param {string} name
 */
const inputIn = (within, name) => first(within, `[data-is="${name}"]`, HTMLInputElement);

/** @param {string} id */
const fromTemplate = (id) =>
  first(document.importNode(first(dialog, `#${id}`, HTMLTemplateElement).content, true), "*");

let asFound = "";

/** @param {HTMLElement} form */
export function review(form) {
  dialog.replaceChildren(form);
  htmx.process(form);
  dialog.showModal();
  asFound = JSON.stringify(drafted());
}

const mayClose = () => asFound === JSON.stringify(drafted()) || confirm("Close it, and lose your corrections?");

function selected() {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return null;
  const start = selection.getRangeAt(0).startContainer;
  const line = (start instanceof Element ? start : start.parentElement)?.closest(".source > *");
  if (!(line instanceof HTMLElement)) return null;
  return { line, stretch: enclosing(line, ".stretch"), text: selection.toString().replace(/\n+/g, "\n").trim() };
}

/**
 * @param {string} text
 * @param {Element} stretch
 */
async function addCharacters(text, stretch) {
  const found = await ask("selection", { text });
  first(stretch, ".parts").append(found);
  field(stretch, "use").value = "scene";
  const last = first(stretch, ".parts > :last-child");
  (all(last, '[data-is="name"]').at(0) ?? last).focus();
}

/** @type {Record<string, (button: HTMLElement) => unknown>} */
const DEEDS = {
  close: () => mayClose() && dialog.close(),
  scenes() {
    for (const use of controls(dialog, '[data-is="use"]')) use.value = "scene";
  },
  shelve() {
    for (const role of controls(dialog, '[data-is="role"]')) role.value = "shelf";
  },

  join(button) {
    const stretch = enclosing(button, ".stretch");
    const above = stretch.previousElementSibling;
    if (!above) return;
    const heading = Object.assign(document.createElement("p"), {
      dir: "auto",
      textContent: first(stretch, '[data-is="heading"]').textContent,
    });
    first(above, ".source").append(heading, ...all(stretch, ".source p"));
    first(above, ".parts").append(...first(stretch, ".parts").children);
    if (field(stretch, "use").value === "scene") field(above, "use").value = "scene";
    stretch.remove();
    field(above, "title").focus();
  },

  split(button) {
    const part = enclosing(button, ".part");
    const text = first(part, '[data-is="text"]', HTMLTextAreaElement);
    const [list, ...rest] = text.value.split("\n");
    const ends = [...list.matchAll(/[)\]], /g)].map((found) => found.index + 1);
    const cut =
      ends.find((end) => text.selectionStart > 0 && end + 2 >= text.selectionStart) ?? ends.at(-1) ?? list.length;
    const twin = document.importNode(part, true);
    text.value = [list.slice(0, cut), ...rest].join("\n");
    [field(twin, "name").value, field(twin, "text").value] = ["", `Clichés: ${list.slice(cut + 2)}`];
    part.after(twin);
    field(twin, "name").focus();
  },

  merge(button) {
    const part = enclosing(button, ".part");
    const above = all(dialog, ".part")[all(dialog, ".part").indexOf(part) - 1];
    if (!above) return;
    field(above, "text").value += `\n${field(part, "text").value}`;
    part.remove();
    field(above, "text").focus();
  },

  doubt(button) {
    const text = button.previousElementSibling?.textContent.replace(/…$/, "") ?? "";
    const line = all(dialog, ".source p").find((one) => one.textContent.includes(text));
    addCharacters(text, enclosing(line ?? first(dialog, ".source"), ".stretch"));
    button.parentElement?.remove();
  },

  character() {
    const selection = selected();
    if (selection) addCharacters(selection.text, selection.stretch);
  },

  table() {
    const selection = selected();
    if (!selection) return;
    const { text, stretch } = selection;
    const table = fromTemplate("no-table");
    [field(table, "name").value, field(table, "text").value] = [field(stretch, "title").value, text];
    first(stretch, ".parts").append(table);
    inputIn(table, "name").select();
  },

  // The characters who are named only from there on go with it.
  scene() {
    const selection = selected();
    if (!selection) return;
    const { line, stretch, text } = selection;
    const fresh = fromTemplate("no-stretch");
    const lines = all(stretch, ".source p");
    first(fresh, ".source").append(...lines.slice(Math.max(0, lines.indexOf(line))));
    /** @type {(one: Element, part: Element) => boolean} */
    const has = (one, part) => first(one, ".source").textContent.includes(field(part, "name").value);
    first(fresh, ".parts").append(...all(stretch, ".part").filter((part) => has(fresh, part) && !has(stretch, part)));
    first(fresh, '[data-is="heading"]').textContent = field(fresh, "title").value = text.split("\n")[0].slice(0, 60);
    field(fresh, "use").value = "scene";
    stretch.after(fresh);
    inputIn(fresh, "title").select();
  },
};

dialog.addEventListener("click", ({ target }) => DEEDS[target.dataset.does ?? ""]?.(target));
dialog.addEventListener("keydown", (event) => {
  if (dialog.querySelector(":popover-open")) return;
  // Enter in a name would load it all, and a browser lets only one Escape in a row be refused.
  if ((event.key === "Enter" && event.target.matches("input")) || event.key === "Escape") event.preventDefault();
  if (event.key === "Escape") DEEDS.close(dialog);
});
// Pressing a button would otherwise let go of the selection.
dialog.addEventListener("mousedown", (event) => event.target.closest(".selected") && event.preventDefault());
document.addEventListener("selectionchange", () => {
  if (dialog.open)
    for (const button of all(dialog, ".selected button", HTMLButtonElement)) button.disabled = !selected();
});

function drafted() {
  /** @type {(selector: string, within: Element) => Element[]} */
  const kept = (selector, within) => all(within, selector).filter((one) => inputIn(one, "kept").checked);
  /** @type {(one: Element, ...names: string[]) => Record<string, string>} */
  const values = (one, ...names) => Object.fromEntries(names.map((name) => [name, field(one, name).value]));
  const sections = all(dialog, ".stretch").map((stretch) => ({
    ...values(stretch, "title", "use"),
    paragraphs: all(stretch, ".source p:not([data-taken])").map((line) => line.textContent),
    cast: kept(".part", stretch).map((part) => ({
      ...values(part, "name", "text", "role"),
      count: Number(field(part, "count").value),
    })),
  }));
  const tables = kept(".pasted", dialog).map((table) => values(table, "name", "text"));
  return { title: first(dialog, "#draft-title", HTMLInputElement).value, sections, tables };
}

dialog.addEventListener(
  "submit",
  ({ target }) => {
    inputOf(target, "draft").value = JSON.stringify(drafted());
  },
  true,
);

dialog.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status >= 400) ctx.target = first(dialog, ".verdict");
  else if (!ctx.text.includes('<dialog id="plan"')) dialog.close(); // or else the corrections wait behind the plan
});
