// The socket. Each update is `risus:news`, for whatever draws it, and then `risus:changed`.
const SILENCE_MS = 7000; // three missed heartbeats: a frozen server closes nothing
const RETRY_MS = 1500;
const UNSEATED = 4001;

const { body } = document;
const connection = document.getElementById("connection");

function say(state, text) {
  if (connection.textContent === text) return;
  connection.dataset.state = state;
  connection.textContent = text;
}

function apply(news) {
  if (news.role !== body.dataset.role) return location.reload();
  body.dataset.revision = news.revision;
  for (const name of ["risus:news", "risus:changed"]) {
    body.dispatchEvent(new CustomEvent(name, { bubbles: true, detail: news }));
  }
}

export function follow(again = false) {
  const address = new URL(`${body.dataset.base}live`, location.href.replace(/^http/, "ws"));
  // After a gap the campaign may be another file at the same revision, so everything is asked for.
  if (!again) address.searchParams.set("seen", body.dataset.revision);
  if (!document.getElementById("cards")) address.searchParams.set("cards", "no");
  const socket = new WebSocket(address);
  let watchdog = setTimeout(drop, SILENCE_MS);
  let trouble; // why the server cannot read the campaign

  function drop(event) {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    if (event?.code === UNSEATED) return say("dropped", "This link no longer works. Ask the GM for a new one.");
    say("dropped", trouble ?? "Connection dropped. Trying again…");
    setTimeout(() => follow(true), RETRY_MS);
  }

  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
    const news = JSON.parse(data);
    trouble = news.trouble;
    if (trouble) return say("dropped", trouble);
    if ("revision" in news) apply(news);
    if (connection.dataset.state === "dropped") document.dispatchEvent(new Event("risus:back"));
    say("live", "Live");
  };
}
