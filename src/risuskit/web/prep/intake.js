// Adventures and pictures that the GM drops, pastes or chooses. A picture goes to whatever it lands on.
import "./plan.js";
import { byId, parse } from "../static/dom.js";

const MOST_BYTES = 350_000_000;
const MOST_BOOK_BYTES = 50_000_000;
const result = byId("result");
/** @type {Element | null} */
let chosenFor = null;
/** @type {Element | null} */
let lastTouched = null;

/** @param {{ type: string }} file */
const isPicture = (file) => file.type.startsWith("image/");
/** @param {File} file */
const isPdf = (file) => file.type === "application/pdf" || /\.pdf$/i.test(file.name);
/** @param {EventTarget | null} element */
const picturedAt = (element) => (element instanceof Element ? element.closest("[data-pictured]") : null);

/** @param {string} text */
function say(text, kind = "line aside") {
  result.replaceChildren(Object.assign(document.createElement("p"), { className: kind, textContent: text }));
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => {
      const address = String(reader.result);
      resolve(address.slice(address.indexOf("base64,") + "base64,".length));
    };
    reader.readAsDataURL(file);
  });
}

/**
 * Keeps each PDF as a book, and opens the last of them in Prep.
 * @param {File[]} files
 */
async function keepBooks(files) {
  let book = 0;
  for (const file of files) {
    if (file.size > MOST_BOOK_BYTES) return say(`${file.name} is too large. The limit for a PDF is 50 MB.`, "refusal");
    const answer = await fetch(`book?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file });
    if (answer.status === 422) return result.replaceChildren(parse(await answer.text()));
    if (!answer.ok) return say(await answer.text(), "refusal");
    ({ book } = await answer.json());
  }
  result.replaceChildren();
  if (document.getElementById("prep")) (await import("../book/viewer.js")).turnTo({ book, page: 1 });
  else location.assign(`prep?book=${book}&page=1`);
}

/**
 * @param {File[]} files
 * @param {Element | null} onto
 */
async function send(files, onto) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES)
    return say("That is too large. The limit is 350 MB.", "refusal");
  say("Reading it…");
  try {
    if (!onto && files.every(isPdf)) return await keepBooks(files);
    const named = await Promise.all(files.map(async (file) => [file.name, file.size ? await base64(file) : ""]));
    const body = JSON.stringify({
      files: Object.fromEntries(named),
      of: onto && JSON.parse(onto.getAttribute("data-pictured") ?? "null"),
    });
    const answer = await fetch("upload", { method: "POST", body });
    const text = await answer.text();
    if (!answer.ok && answer.status !== 422) return say(text, "refusal");
    result.innerHTML = text;
  } catch {
    say("That could not be sent. Is the table still running?", "refusal");
  }
}

/**
 * @param {File[]} files
 * @param {Element | null} onto
 */
function take(files, onto) {
  if (!files.every(isPicture)) send(files, null);
  else if (onto) send(files, onto);
  else say("Drop a picture on a character, a scene or a note, or tap one of those and then paste it.", "refusal");
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.picks) return;
  chosenFor = picturedAt(target);
  byId(`pick-${target.dataset.picks}`).click();
});

for (const kind of ["adventure", "picture"]) {
  const picker = byId(`pick-${kind}`, HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.length) send([...picker.files], kind === "picture" ? chosenFor : null);
    picker.value = "";
  });
}

/** @param {Element | null} element */
function light(element) {
  document.querySelector(".dropping")?.classList.remove("dropping");
  element?.classList.add("dropping");
}

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  const arePictures = [...event.dataTransfer.items].every(isPicture);
  light(arePictures ? picturedAt(event.target) : document.querySelector("main"));
});
document.addEventListener("dragleave", () => light(null));

document.addEventListener("drop", (event) => {
  light(null);
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  take([...event.dataTransfer.files], picturedAt(event.target));
});

document.addEventListener("pointerdown", ({ target }) => {
  lastTouched = picturedAt(target);
});

// A word processor puts a picture of its text on the clipboard too.
document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  const isInBox = event.target instanceof Element && event.target.matches("input, textarea");
  if (!files.length || (types.includes("text/plain") && isInBox)) return;
  event.preventDefault();
  take([...files], picturedAt(event.target) ?? lastTouched);
});
