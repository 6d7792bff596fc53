// A tab in the background shows that a question, or something new in the log, awaits it.

const title = document.title;
let hasNews = false;

function show() {
  hasNews &&= document.hidden;
  const mark = document.querySelector("#prompts .prompt.mine") ? "(?) " : hasNews ? "● " : "";
  document.title = mark + title;
}

document.addEventListener("risus:told", () => {
  hasNews = true;
  show();
});
document.addEventListener("risus:changed", show);
document.addEventListener("visibilitychange", show);
show();
