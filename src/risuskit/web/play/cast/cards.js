// Puts the socket's news on the page: the cards that changed, the scene, and the state of the fight.

const cards = document.getElementById("cards");
const wings = document.getElementById("wings");
const find = document.getElementById("find");
const unfolded = new Set();

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const showFold = (group) => group.querySelector(".fold").setAttribute("aria-expanded", unfolded.has(group.dataset.group));

function place(id, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = template.content.firstElementChild;
  const old = document.getElementById(id);
  const focused = old?.contains(document.activeElement) && document.activeElement.closest(".step, .card, .group").id;
  // A card that has left a group has the id of its old self, which goes when the group is redrawn.
  if (old?.parentElement.id === fresh.dataset.row) old.replaceWith(fresh);
  else {
    old?.remove();
    document.getElementById(fresh.dataset.row).append(fresh);
  }
  if (fresh.matches(".group")) showFold(fresh);
  htmx.process(fresh);
  const next = focused ? document.getElementById(focused) : null;
  (next?.querySelector(".fold, .pick") ?? next)?.focus({ preventScroll: true });
}

function arrange(order) {
  const places = new Map(order.map((id, at) => [id, at]));
  for (const row of cards.querySelectorAll(".cards")) {
    for (const one of [...row.children]) if (!places.has(one.id)) one.remove();
    [...row.children].sort((one, other) => places.get(one.id) - places.get(other.id)).forEach((one, at) => {
      if (row.children[at] !== one) row.children[at].before(one);
    });
  }
}

// Those off stage show only while they are being looked for.
function search() {
  const words = plain(find.value).split(/[\s-]+/).filter(Boolean);
  const textOf = (one) => plain([...one.querySelectorAll(".top, .stats bdi")].map((part) => part.textContent).join(" "));
  for (const one of wings.children) one.classList.toggle("found", words.length > 0 && words.every((word) => textOf(one).split(/[\s-]+/).some((own) => own.startsWith(word))));
  document.getElementById("not-found").hidden = !words.length || Boolean(wings.querySelector(".found"));
}

find.addEventListener("input", search);

cards.addEventListener("click", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  const group = event.target.closest(".fold")?.parentElement;
  if (!group) return;
  if (!unfolded.delete(group.dataset.group)) unfolded.add(group.dataset.group);
  showFold(group);
});

document.addEventListener("risus:news", ({ detail: news }) => {
  for (const [id, html] of Object.entries(news.cards)) place(id, html);
  if (news.order) arrange(news.order);
  if (find.value) search();
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status < 400) ctx.sourceElement.closest("#new-scene")?.reset();
});
