// Keeps what has been typed and not yet sent, through a redraw or a visit to another page.
// Made forms change their own fields, so made.js has the server draw those again from what is kept here.
import { all, byId, controls } from "./dom.js";

const FORMS = "#talk, form[data-drafts], form.jot, form[data-live], [data-live] form";
const CONTROLS = "textarea[name], select[name], input[name]:not([type=hidden], [type=file])";

/** @typedef {{ name: string, value: string, checked: boolean, label?: string, was?: string }} DraftField */

// One tab may be used for several seats in turn.
const SEAT = `${document.body.dataset.base} ${document.body.dataset.role}`;
/** @type {Map<string, unknown>} */
const remembered = new Map();

/** @param {string} name */
export function kept(name) {
  try {
    return remembered.has(name)
      ? remembered.get(name)
      : JSON.parse(sessionStorage.getItem(`${SEAT} ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  remembered.set(name, value);
  try {
    sessionStorage.removeItem(`${SEAT} ${name}`);
    if (value) sessionStorage.setItem(`${SEAT} ${name}`, JSON.stringify(value));
  } catch {
    // The storage is full or turned off, so it lasts only as long as this page.
  }
}

/** @param {HTMLFormElement} form */
const nameOf = (form) => `draft ${form.id || form.querySelector("[id]")?.id || form.getAttribute("hx-post")}`;
/** @param {HTMLFormElement} form */
export const forget = (form) => keep(nameOf(form), null);
/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
const isTick = (control) => control.matches("[type=checkbox], [type=radio]");

/** @param {Control} control */
function digestOf(control) {
  const digest = control.form?.elements.namedItem(`_was-${control.name}`);
  return digest instanceof HTMLInputElement ? digest : null;
}

/** @param {Control} control */
function isChanged(control) {
  if (isTick(control)) return control.checked !== control.defaultChecked;
  if (!(control instanceof HTMLSelectElement)) return control.value !== control.defaultValue;
  const served = [...control.options].findIndex((one) => one.defaultSelected);
  return control.options.length > 0 && control.selectedIndex !== Math.max(0, served);
}

/** @param {HTMLFormElement} form */
function save(form) {
  const draft = controls(form, CONTROLS)
    .filter(isChanged)
    .map((control) => {
      const checked = isTick(control) && control.checked;
      const label = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.text : undefined;
      return { name: control.name, value: control.value, checked, label, was: digestOf(control)?.value };
    });
  form.classList.toggle("drafted", draft.length > 0);
  keep(nameOf(form), draft.length ? draft : null);
}

/**
 * @param {HTMLFormElement} form
 * @param {DraftField} field
 */
function put(form, { name, value, checked, label, was }) {
  const control = controls(form, CONTROLS).find((one) => one.name === name && (!isTick(one) || one.value === value));
  if (!control) return;
  // A choice that has gone stays chosen, to be refused. A whisper must never fall back to everyone.
  if (control instanceof HTMLSelectElement && ![...control.options].some((one) => one.value === value))
    control.add(new Option(label, value));
  Object.assign(control, isTick(control) ? { checked } : { value });
  // It still replaces only what was there when the typing began.
  const digest = digestOf(control);
  if (was && digest && isChanged(control)) digest.value = was;
}

/**
 * Returns the forms that had a draft.
 * @param {HTMLElement} within
 */
export function restore(within) {
  const candidates = within instanceof HTMLFormElement ? [within] : all(within, "form", HTMLFormElement);
  const forms = candidates.filter((form) => form.matches(FORMS) && kept(nameOf(form)));
  for (const form of forms) {
    for (const one of kept(nameOf(form))) put(form, one);
    save(form);
  }
  return forms;
}

/** @param {Control[]} orphans Controls that a redraw has taken away. Any text that was typed in one is shown. */
export function showOrphans(orphans) {
  const lost = orphans.filter((one) => one.matches("textarea") && isChanged(one));
  if (!lost.length) return;
  const message = Object.assign(document.createElement("p"), {
    className: "refusal",
    textContent: "What you were editing has gone. This is what you had typed.",
  });
  const slip = Object.assign(document.createElement("div"), { className: "clash" });
  slip.append(message, ...lost.map((one) => Object.assign(one, { id: "", readOnly: true })));
  byId("result").replaceChildren(slip);
}

/**
 * The form is no longer being typed into, and follows the game again.
 * @param {HTMLFormElement} form
 */
function settle(form) {
  for (const digest of controls(form, "[name^=_was-]")) digest.value = "";
  form.dispatchEvent(new Event("risus:settled", { bubbles: true }));
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} sent
 */
export function takeAsSaved(form, sent) {
  for (const control of controls(form, CONTROLS)) {
    const values = sent.getAll(control.name).map((value) => String(value).replaceAll("\r\n", "\n"));
    if (isTick(control)) control.defaultChecked = values.includes(control.value);
    else if (control instanceof HTMLSelectElement)
      for (const option of control.options) option.defaultSelected = values.includes(option.value);
    else if (values.length) control.defaultValue = values[values.length - 1];
  }
  settle(form);
}

/**
 * After whatever else listens has cleared or refilled the form.
 * @param {HTMLFormElement | null | undefined} form
 */
const saveSoon = (form) => form?.matches(FORMS) && setTimeout(() => form.isConnected && save(form));

document.addEventListener("input", ({ target: { form } }) => form?.matches(FORMS) && save(form));
document.addEventListener("reset", ({ target }) => saveSoon(target));
document.addEventListener("htmx:error", ({ detail: { ctx } }) => saveSoon(ctx?.sourceElement.closest("form")));
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const form = ctx.sourceElement;
  const edits = form.matches("[data-live] form:not([data-clears]), form[data-live]");
  if (edits && form instanceof HTMLFormElement && ctx.response.status === 200) takeAsSaved(form, ctx.request.body);
  saveSoon(form.closest("form"));
});

document.addEventListener("click", ({ target }) => {
  const form = target.dataset?.drops && document.getElementById(target.dataset.drops);
  if (!(form instanceof HTMLFormElement)) return;
  if (target.closest("#result")) byId("result").replaceChildren();
  form.dispatchEvent(new Event("risus:dropped", { bubbles: true }));
  if (!form.matches(FORMS)) return;
  form.reset();
  save(form);
  settle(form);
});

// A long text of someone else's may differ only far down.
document.addEventListener("htmx:after:swap", () => {
  for (const theirs of all(document, ".theirs:not([data-scrolled])")) {
    theirs.dataset.scrolled = "";
    theirs.scrollTop = (theirs.querySelector("mark")?.offsetTop ?? 0) - theirs.clientHeight / 4;
  }
});

for (const form of restore(document.body)) {
  for (let fold = form.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}
