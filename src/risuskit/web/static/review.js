// Looking over what was found in a PDF. Nothing goes to the table until it is loaded.
import { ask } from "./asking.js";

const dialog = document.getElementById("review");
const field = (within, name) => within.querySelector(`[data-is="${name}"]`);
const all = (selector, within = dialog) => [...within.querySelectorAll(selector)];
const fromTemplate = (id) => dialog.querySelector(`#${id}`).content.firstElementChild.cloneNode(true);
let asFound = "";

export function review(form) {
  dialog.replaceChildren(form);
  htmx.process(form);
  dialog.showModal();
  asFound = JSON.stringify(drafted());
}

const mayClose = () => asFound === JSON.stringify(drafted()) || confirm("Close it, and lose your corrections?");

function selected() {
  const selection = getSelection();
  const start = selection.rangeCount && !selection.isCollapsed ? selection.getRangeAt(0).startContainer : null;
  const line = (start?.closest ? start : start?.parentElement)?.closest(".source > *");
  return line && { line, stretch: line.closest(".stretch"), text: selection.toString().replace(/\n+/g, "\n").trim() };
}

async function addCharacters(text, stretch) {
  const found = await ask("selection", { text });
  stretch.querySelector(".parts").append(found);
  field(stretch, "use").value = "scene";
  const last = stretch.querySelector(".parts").lastElementChild;
  (field(last, "name") ?? last).focus();
}

const DEEDS = {
  close: () => mayClose() && dialog.close(),
  scenes: () => all('[data-is="use"]').forEach((use) => (use.value = "scene")),
  shelve: () => all('[data-is="role"]').forEach((role) => (role.value = "shelf")),

  join(button) {
    const stretch = button.closest(".stretch");
    const above = stretch.previousElementSibling;
    const heading = Object.assign(document.createElement("p"), { textContent: field(stretch, "heading").textContent });
    above.querySelector(".source").append(heading, ...all(".source p", stretch));
    above.querySelector(".parts").append(...stretch.querySelector(".parts").children);
    if (field(stretch, "use").value === "scene") field(above, "use").value = "scene";
    stretch.remove();
    field(above, "title").focus();
  },

  split(button) {
    const part = button.closest(".part");
    const text = field(part, "text");
    const [list, ...rest] = text.value.split("\n");
    const ends = [...list.matchAll(/[)\]], /g)].map((found) => found.index + 1);
    const cut = ends.find((end) => text.selectionStart > 0 && end + 2 >= text.selectionStart) ?? ends.at(-1) ?? list.length;
    const twin = part.cloneNode(true);
    text.value = [list.slice(0, cut), ...rest].join("\n");
    [field(twin, "name").value, field(twin, "text").value] = ["", `Clichés: ${list.slice(cut + 2)}`];
    part.after(twin);
    field(twin, "name").focus();
  },

  merge(button) {
    const part = button.closest(".part");
    const above = all(".part")[all(".part").indexOf(part) - 1];
    if (!above) return;
    field(above, "text").value += `\n${field(part, "text").value}`;
    part.remove();
    field(above, "text").focus();
  },

  doubt(button) {
    const text = button.previousElementSibling.textContent.replace(/…$/, "");
    const line = all(".source p").find((one) => one.textContent.includes(text));
    addCharacters(text, (line ?? dialog.querySelector(".source")).closest(".stretch"));
    button.parentElement.remove();
  },

  character: () => addCharacters(selected().text, selected().stretch),

  table() {
    const { text, stretch } = selected();
    const table = fromTemplate("no-table");
    [field(table, "name").value, field(table, "text").value] = [field(stretch, "title").value, text];
    stretch.querySelector(".parts").append(table);
    field(table, "name").select();
  },

  // The characters who are named only from there on go with it.
  scene() {
    const { line, stretch, text } = selected();
    const fresh = fromTemplate("no-stretch");
    const lines = all(".source p", stretch);
    fresh.querySelector(".source").append(...lines.slice(Math.max(0, lines.indexOf(line))));
    const has = (one, part) => one.querySelector(".source").textContent.includes(field(part, "name").value);
    fresh.querySelector(".parts").append(...all(".part", stretch).filter((part) => has(fresh, part) && !has(stretch, part)));
    field(fresh, "heading").textContent = field(fresh, "title").value = text.split("\n")[0].slice(0, 60);
    field(fresh, "use").value = "scene";
    stretch.after(fresh);
    field(fresh, "title").select();
  },
};

dialog.addEventListener("click", ({ target }) => DEEDS[target.dataset.does]?.(target));
dialog.addEventListener("keydown", (event) => {
  // Enter in a name would load it all, and a browser lets only one Escape in a row be refused.
  if ((event.key === "Enter" && event.target.matches("input")) || event.key === "Escape") event.preventDefault();
  if (event.key === "Escape") DEEDS.close();
});
// Pressing a button would otherwise let go of the selection.
dialog.addEventListener("mousedown", (event) => event.target.closest(".selected") && event.preventDefault());
document.addEventListener("selectionchange", () => {
  if (dialog.open) for (const button of all(".selected button")) button.disabled = !selected();
});

function drafted() {
  const kept = (selector, within) => all(selector, within).filter((one) => field(one, "kept").checked);
  const values = (one, ...names) => Object.fromEntries(names.map((name) => [name, field(one, name).value]));
  const sections = all(".stretch").map((stretch) => ({
    ...values(stretch, "title", "use"),
    paragraphs: all(".source p:not([data-taken])", stretch).map((line) => line.textContent),
    cast: kept(".part", stretch).map((part) => ({ ...values(part, "name", "text", "role"), count: Number(field(part, "count").value) })),
  }));
  const tables = kept(".pasted", dialog).map((table) => values(table, "name", "text"));
  return { title: dialog.querySelector("#draft-title").value, sections, tables };
}

dialog.addEventListener("submit", ({ target }) => (target.elements.draft.value = JSON.stringify(drafted())), true);

dialog.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status >= 400) ctx.target = dialog.querySelector(".verdict");
  else if (!ctx.text.includes('<dialog id="plan"')) dialog.close(); // or else the corrections wait behind the plan
});
