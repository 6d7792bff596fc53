// Opens the invitation over any of the GM's pages, from any `data-invites`, answers notices, and copies links.
import { byId, parse } from "../static/dom.js";
import { patch } from "../static/patch.js";

const COPIED_MS = 2000;
const LOOK_MS = 700;
const SETTLE_MS = 600;
const dialog = byId("invitation", HTMLDialogElement);
const address = `${document.body.dataset.base}invitation`;
const UNREACHABLE = '<p class="refusal">The table cannot be reached. Is it still running?</p>';
let asked = Promise.resolve();
/** "near" or "far" once the dialog shows either. Until then the server chooses. */
let where = "";
let looking = 0;

/**
 * Draws what the server answers. Requests go in turn, so that an earlier answer never covers a later one.
 * @param {string} [url]
 * @param {URLSearchParams} [body]
 */
function draw(url = address, body) {
  asked = asked.then(async () => {
    if (body && !body.has("where")) body.set("where", where);
    const answer = await (body ? fetch(url, { method: "POST", body }) : fetch(`${url}?where=${where}`)).catch(
      () => null,
    );
    const fresh = parse(answer ? await answer.text().catch(() => UNREACHABLE) : UNREACHABLE);
    if (patch(dialog, fresh).lostFocus) dialog.querySelector("button")?.focus({ preventScroll: true });
    where = dialog.querySelector("[data-where][aria-pressed=true]")?.getAttribute("data-where") ?? "";
    clearTimeout(looking);
    if (dialog.querySelector("[data-waiting]")) looking = setTimeout(() => dialog.open && draw(), LOOK_MS);
  });
  return asked;
}

/** @param {Element} button */
function copy(button) {
  const link = button.previousElementSibling;
  if (link instanceof HTMLInputElement) link.select();
  // Plain http on a home network has no navigator.clipboard.
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  setTimeout(() => button.replaceChildren("Copy"), COPIED_MS);
}

document.addEventListener("click", async ({ target }) => {
  if (target.matches("[data-copy]")) return copy(target);
  const side = target.getAttribute("data-where");
  if (side === null && !target.closest("[data-invites]")) return;
  if (side === null) dialog.replaceChildren();
  await asked;
  where = side ?? "";
  await draw();
  if (!dialog.open) dialog.showModal();
});

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement && submitter instanceof HTMLButtonElement) || form.method === "dialog") return;
  if (!form.closest("#invitation, #notices")) return;
  event.preventDefault();
  if (submitter.dataset.confirm && !confirm(submitter.dataset.confirm)) return;
  const body = new URLSearchParams({ [submitter.name]: submitter.value });
  for (const input of form.querySelectorAll("input")) body.set(input.name, input.value);
  await draw(submitter.getAttribute("formaction") ?? form.action, body);
  if (!dialog.open && dialog.querySelector("[role=alert]")) dialog.showModal();
});

document.addEventListener("risus:news", ({ detail: news }) => {
  if (dialog.open && ("company" in news || "notices" in news)) draw();
  if (!news.notices) return;
  // A tap that lands just as a notice comes was meant for what was there before.
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
});
