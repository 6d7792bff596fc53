// The dialog for pasting stat blocks.
const dialog = document.getElementById("paste");
const form = dialog.querySelector("form");
const preview = document.getElementById("preview");

document.getElementById("open-paste").addEventListener("click", () => dialog.showModal());
document.getElementById("close-paste").addEventListener("click", () => dialog.close());

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement !== form) return;
  if (ctx.response.status >= 400) {
    ctx.target = preview; // the text stays, with the reason beside it
    return;
  }
  dialog.close();
  form.reset();
  htmx.trigger(form.elements.text, "input");
});
