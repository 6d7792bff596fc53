// The box for talking.
import "../../static/drafts.js";

const form = document.getElementById("talk");
const said = document.getElementById("said");
const voices = document.getElementById("voices");

function showWhoHears() {
  const whispers = Boolean(form.elements.to.value);
  form.classList.toggle("whispers", whispers);
  document.getElementById("say").textContent = whispers ? "Whisper" : "Say";
  said.placeholder = whispers ? "Whisper something" : "Say something aloud";
}

// Not on the whole form: leaving the box is a change too, and Safari drops a click on a button whose words are rewritten under it.
voices.addEventListener("change", showWhoHears);
showWhoHears();

said.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement !== form || ctx.response.status >= 400 || ctx.text.includes('id="say-anyway"')) return;
  const sent = ctx.request.body.get("text").replaceAll("\r\n", "\n");
  if (said.value.startsWith(sent)) said.value = said.value.slice(sent.length);
});

// A choice that has gone stays chosen, to be refused. A whisper must never fall back to everyone.
document.addEventListener("risus:news", ({ detail: { voices: html } }) => {
  if (html === undefined) return;
  const chosen = [...voices.querySelectorAll("select")].filter((one) => one.selectedIndex > 0);
  const kept = chosen.map((select) => [select.name, select.selectedOptions[0]]);
  voices.innerHTML = html;
  for (const [name, option] of kept) {
    const select = form.elements[name];
    if (![...select.options].some((one) => one.value === option.value)) select.append(option);
    select.value = option.value;
  }
  showWhoHears();
});
