// The socket that brings changed cards.
const SILENCE_MS = 7000; // three missed heartbeats: a frozen server closes nothing
const RETRY_MS = 1500;

const cards = document.getElementById("cards");
const connection = document.getElementById("connection");

function say(state, text) {
  if (connection.dataset.state === state) return;
  connection.dataset.state = state;
  connection.textContent = text;
}

function place(id, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const card = template.content.firstElementChild;
  const old = document.getElementById(id);
  const focused = old?.contains(document.activeElement);
  if (old) old.replaceWith(card);
  else cards.append(card);
  htmx.process(card);
  if (focused) card.querySelector(".pick").focus({ preventScroll: true });
}

function apply(news) {
  const present = new Set(news.order);
  for (const card of [...cards.children]) if (!present.has(card.id)) card.remove();
  for (const [id, html] of Object.entries(news.cards)) place(id, html);
  news.order.forEach((id, at) => {
    if (cards.children[at].id !== id) cards.children[at].before(document.getElementById(id));
  });
  document.getElementById("status").innerHTML = news.status;
}

export function follow(changed) {
  const socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
  let watchdog = setTimeout(drop, SILENCE_MS);

  function drop() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    say("dropped", "Connection dropped. Trying again… If the table was restarted, open its new link.");
    setTimeout(follow, RETRY_MS, changed);
  }

  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
    const news = JSON.parse(data);
    if (news.order) {
      apply(news);
      changed();
    }
    say("live", "Live");
  };
}
