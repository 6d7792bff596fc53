// Puts the socket's news on the page: the cards that changed, and the state of the fight.
const cards = document.getElementById("cards");
const status = document.getElementById("status");

function place(id, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const card = template.content.firstElementChild;
  const old = document.getElementById(id);
  const focused = old?.contains(document.activeElement);
  if (old) old.replaceWith(card);
  else cards.append(card);
  htmx.process(card);
  if (focused) card.querySelector(".pick")?.focus({ preventScroll: true });
}

function arrange(order) {
  const present = new Set(order);
  for (const card of [...cards.children]) if (!present.has(card.id)) card.remove();
  order.forEach((id, at) => {
    if (cards.children[at].id !== id) cards.children[at].before(document.getElementById(id));
  });
}

cards.addEventListener("click", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("risus:news", ({ detail: news }) => {
  for (const [id, html] of Object.entries(news.cards)) place(id, html);
  if (news.order) arrange(news.order);
  if (news.status === undefined) return;
  const focused = status.contains(document.activeElement);
  status.innerHTML = news.status;
  htmx.process(status);
  if (focused) status.querySelector("button").focus();
});
