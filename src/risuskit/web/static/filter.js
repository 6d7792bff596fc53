// Narrows a long list to the entries that hold every word typed.
const box = document.querySelector("[data-filter]");
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  if (!box) return;
  const words = folded(box.value).split(/\s+/);
  for (const entry of document.querySelectorAll("[data-found]")) {
    const text = folded(`${entry.dataset.found} ${entry.textContent}`);
    entry.hidden = !words.every((word) => text.includes(word));
  }
  const left = (within) => within.querySelector("[data-found]:not([hidden])");
  for (const section of document.querySelectorAll("[data-among]")) section.hidden = !left(section);
  document.getElementById("none-found").textContent = left(document) ? "" : "Nothing matches.";
}

box?.addEventListener("input", narrow);
document.addEventListener("risus:redrawn", () => box?.value && narrow());
