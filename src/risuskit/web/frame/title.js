// A tab in the background shows that a question, or something new in the log, awaits it.

const heading = document.getElementById("title");
const [loaded, firstName] = [document.title, heading?.textContent ?? ""];
let hasNews = false;

function show() {
  hasNews &&= document.hidden;
  const mark = document.querySelector("#prompts .mine") ? "(?) " : hasNews ? "● " : "";
  document.title = mark + loaded.replace(`· ${firstName} ·`, () => `· ${heading?.textContent} ·`);
}

document.addEventListener("risus:told", () => {
  hasNews = true;
  show();
});
document.addEventListener("risus:changed", show);
document.addEventListener("visibilitychange", show);
show();
