// Puts a menu beside the button that opens it, and closes it once something in it is chosen.

const MARGIN = 8;

/** @param {HTMLElement} menu */
function place(menu) {
  const button = document.querySelector(`[popovertarget="${menu.id}"]`)?.getBoundingClientRect();
  if (!button) return;
  const [above, below] = [button.top, innerHeight - button.bottom].map((room) => Math.min(room, innerHeight));
  const opensDown = below >= above;
  const opensRight = button.left + button.right < innerWidth;
  const fromEdge = `${Math.max(MARGIN, opensRight ? button.left : innerWidth - button.right)}px`;
  // The stylesheet's widest, so that it stays on the screen without being measured first.
  const across = `min(${fromEdge}, max(${MARGIN}px, 100vw - 24rem - ${MARGIN}px))`;
  Object.assign(menu.style, {
    top: opensDown ? `${innerHeight - below + 2}px` : "",
    bottom: opensDown ? "" : `${innerHeight - above + 2}px`,
    left: opensRight ? across : "",
    right: opensRight ? "" : across,
    maxHeight: `${Math.max(above, below) - MARGIN}px`,
  });
}

document.addEventListener(
  "beforetoggle",
  ({ target }) => target instanceof HTMLElement && target.matches(".menu") && place(target),
  true,
);

document.addEventListener("click", ({ target }) => {
  const menu = target.closest("a, button")?.closest(".menu:popover-open");
  if (menu instanceof HTMLElement) menu.hidePopover();
});

// A phone's keyboard may go away just after a menu has opened.
addEventListener("resize", () => {
  const menu = document.querySelector(".menu:popover-open");
  if (menu instanceof HTMLElement) place(menu);
});
