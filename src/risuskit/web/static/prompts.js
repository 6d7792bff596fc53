// Waiting questions, and the keypad for real dice.
const prompts = document.getElementById("prompts");
let shown = null;
let interrupted = null;

prompts.addEventListener("click", ({ target }) => {
  const face = target.dataset.face;
  if (face === undefined) return;
  const input = target.form.elements.answer;
  const faces = input.value.split(" ").filter(Boolean);
  input.value = (face ? [...faces, face] : faces.slice(0, -1)).join(" ");
});

function takeFocus(wasInside) {
  const active = document.activeElement;
  // A phone's keyboard would cover the keypad, and nobody is interrupted in mid-sentence.
  if (matchMedia("(pointer: coarse)").matches) return;
  if (active.matches("textarea") || (active.matches("input:not([type=radio], [type=checkbox])") && active.value)) return;
  const next = prompts.querySelector(".mine :is(input[name=answer], button[name=answer])");
  if (next && !wasInside) interrupted = active;
  // The question takes the focus rather than a choice, so that a stray Enter picks nothing.
  const target = next?.matches("button") ? Object.assign(next.form, { tabIndex: -1 }) : next;
  (target ?? (wasInside ? interrupted : null))?.focus({ preventScroll: !target });
}

// Someone else's answer must not wipe dice that are half entered.
document.addEventListener("risus:news", ({ detail: { prompts: html } }) => {
  if (html === undefined || html === shown) return;
  shown = html;
  const typed = [...prompts.querySelectorAll("input[id], select[id]")];
  const focused = prompts.contains(document.activeElement) ? document.activeElement : null;
  prompts.innerHTML = html;
  for (const { id, value } of typed) Object.assign(document.getElementById(id) ?? {}, { value });
  htmx.process(prompts);
  const same = focused?.id && document.getElementById(focused.id);
  if (same) same.focus();
  else takeFocus(Boolean(focused));
});
