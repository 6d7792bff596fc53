// Sends the builder's fields to the server after each change, and shows what it draws from them.
import { ask, patiently } from "../static/asking.js";
import { all, byId, encoded } from "../static/dom.js";
import { keep, kept } from "../static/drafts.js";

const dialog = byId("builder", HTMLDialogElement);
const form = byId("building", HTMLFormElement);
/** @type {string[]} Taps that the server has yet to answer. */
let taps = [];

const fields = () => (form.firstElementChild ? encoded(new FormData(form)) : String(kept("builder") ?? ""));
const question = () =>
  taps.includes("last")
    ? String(kept("last built"))
    : [fields(), ...taps.map((tap) => new URLSearchParams({ tap }))].join("&");

/**
 * Makes an element like its twin without replacing it, since a phone drops its keyboard when a box leaves the page.
 * @param {Element} old
 * @param {Element} twin
 */
function morph(old, twin) {
  for (const { name } of [...old.attributes]) if (!twin.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of twin.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [value, checked] = ["value", "checked"].map((name) => Reflect.get(twin, name));
  if (!(old instanceof HTMLTextAreaElement)) morphChildren(old, twin);
  if (old.matches("input, select, textarea") && Reflect.get(old, "value") !== value) Object.assign(old, { value });
  if (old instanceof HTMLInputElement) old.checked = checked;
}

/** @param {Node} node */
const keyOf = (node) =>
  node instanceof Element ? ["id", "name", "data-tap"].map((name) => node.getAttribute(name)) + node.tagName : "";

/**
 * @param {Element} parent
 * @param {ParentNode} fresh
 */
function morphChildren(parent, fresh) {
  let rest = [...parent.childNodes];
  for (const twin of [...fresh.childNodes]) {
    const at = twin instanceof Element ? rest.findIndex((old) => keyOf(old) === keyOf(twin)) : -1;
    const old = rest[at];
    if (old instanceof Element && twin instanceof Element) {
      for (const gone of rest.slice(0, at)) gone.remove();
      rest = rest.slice(at + 1);
      morph(old, twin);
    } else parent.insertBefore(twin, rest[0] ?? null);
  }
  for (const gone of rest) gone.remove();
}

async function redraw() {
  const asked = question();
  const fresh = await ask("builder", asked);
  if (asked !== question()) return; // whatever changed meanwhile has asked again
  if (!fresh.getElementById("build-foot")) {
    (form.querySelector(".verdict") ?? form).replaceChildren(fresh);
    return;
  }
  const [verb, part] = (taps.at(-1) ?? "").split(" ");
  const hadFocus = form.contains(document.activeElement);
  taps = [];
  morphChildren(form, fresh);
  keep("builder", fields());
  document.getElementById("build-last")?.toggleAttribute("hidden", !kept("last built"));
  if (verb === "open" || verb === "paste") {
    const opened = document.getElementById(`build-${part ?? verb}`);
    opened?.scrollIntoView({ block: "nearest" });
    if (opened) all(opened, "textarea, select, input:not([type=hidden])")[0]?.focus();
  }
  // The button that was tapped has gone, as an idea does when it becomes a cliché.
  if (hadFocus && !form.contains(document.activeElement))
    (all(form, ".rating :checked").at(-1) ?? byId("build-go")).focus({ preventScroll: true });
}
const redrawSoon = patiently(redraw, 120);

form.addEventListener("input", (event) => {
  const { target } = event;
  if (target.name === "text" && event instanceof InputEvent && event.inputType === "insertFromPaste") taps.push("mend");
  // One who has been changed by hand is no longer thrown away by a tap.
  form.querySelector("[name=surprised]")?.setAttribute("value", "");
  keep("builder", fields());
  redrawSoon(target.matches("select, [type=radio], [type=checkbox]") ? 0 : undefined);
});

form.addEventListener("click", ({ target }) => {
  const tap = target.closest("[data-tap]")?.getAttribute("data-tap");
  if (!tap || (tap === "clear" && !confirm("Throw away what is here, and start again?"))) return;
  taps.push(tap);
  redrawSoon(0);
});

// Enter in a box would join the table with half a hero.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  const boxes = [...form.querySelectorAll("#build-name, [name^=cliche-]")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (boxes.includes(event.target) && next instanceof HTMLElement) next.focus();
});

// Joining may yet be called off or undone, so what was sent can be brought back.
form.addEventListener("reset", () => {
  keep("last built", fields());
  form.replaceChildren();
  keep("builder", null);
});
document.getElementById("own-ideas")?.addEventListener("close", () => redrawSoon(0));
document.addEventListener("risus:back", () => dialog.open && redrawSoon(0));

const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
styles.href = String(new URL("builder.css", import.meta.url));
const styled = new Promise((settle) => Object.assign(styles, { onload: settle, onerror: settle }));
document.head.append(styles);

/**
 * @param {string} [side] Who the GM is adding, if the button says.
 * @param {string} [scene] And to which scene.
 */
export async function openBuilder(side, scene) {
  if (side) taps.push(`as ${side}`);
  if (scene !== undefined) taps.push(`scene ${scene}`);
  await Promise.all([styled, redraw()]);
  dialog.showModal();
  if (matchMedia("(pointer: fine)").matches)
    document.getElementById(form.querySelector("#text") ? "text" : "build-name")?.focus();
}
