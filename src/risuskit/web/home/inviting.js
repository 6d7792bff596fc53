// Opens the invitation over any of the GM's pages, from any `data-invites`, and copies links.
import { byId, parse } from "../static/dom.js";
import { patch } from "../static/patch.js";

const COPIED_MS = 2000;
const dialog = byId("invitation", HTMLDialogElement);
const address = `${document.body.dataset.base}invitation`;
const UNREACHABLE = '<p class="refusal">The table cannot be reached. Is it still running?</p>';
let asked = Promise.resolve();

/**
 * Draws what the server answers. Requests go in turn, so that an earlier answer never covers a later one.
 * @param {string} url
 * @param {RequestInit} [options]
 */
function draw(url, options) {
  asked = asked.then(async () => {
    const answer = await fetch(url, options).catch(() => null);
    const fresh = parse(answer ? await answer.text().catch(() => UNREACHABLE) : UNREACHABLE);
    if (patch(dialog, fresh).lostFocus) dialog.querySelector("button")?.focus({ preventScroll: true });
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
  if (!target.closest("[data-invites]")) return;
  dialog.replaceChildren();
  await draw(address);
  if (!dialog.open) dialog.showModal();
});

dialog.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement && submitter instanceof HTMLButtonElement) || form.method === "dialog") return;
  event.preventDefault();
  if (submitter.dataset.confirm && !confirm(submitter.dataset.confirm)) return;
  const body = new URLSearchParams({ [submitter.name]: submitter.value });
  draw(submitter.getAttribute("formaction") ?? form.action, { method: "POST", body });
});

document.addEventListener("risus:news", ({ detail: news }) => dialog.open && "company" in news && draw(address));
