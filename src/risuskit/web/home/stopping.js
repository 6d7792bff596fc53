// Asks the host before the table is stopped. frame/live.js shows the last screen.
import { byId } from "../static/dom.js";

const question = byId("stop", HTMLDialogElement);

byId("ask-stop").addEventListener("click", () => question.showModal());
byId("keep-playing").addEventListener("click", () => question.close());
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (question.contains(ctx.sourceElement) && ctx.response.status < 400) question.close();
});
