// Looks over a page as it stands, for what a designer would send back.
(wanted) => {
  const CONTROLS = "a[href], button, summary, select, textarea, input:not([type=hidden])";
  const scope = document.querySelector(":popover-open") ?? [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const style = getComputedStyle;
  const named = (one) => `${one.localName}${one.id ? `#${one.id}` : ""} “${(one.ariaLabel ?? one.textContent).trim().slice(0, 30)}”`;
  const ancestors = function* (one) {
    for (; one; one = one.parentElement) yield one;
  };
  const isForTheEye = (one) => {
    if (!one.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    return ![...ancestors(one)].some((up) => style(up).clipPath === "inset(50%)");
  };
  const controls = [...scope.querySelectorAll(CONTROLS)].filter(isForTheEye);
  const isOnTop = (control) =>
    [...control.getClientRects()].some(({ left, top, width, height }) => {
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      return control.contains(hit) || [...(control.labels ?? [])].some((label) => label.contains(hit));
    });
  if (wanted === "controls") return controls.filter(isOnTop).map(named);

  const faults = [];
  const everything = [document.documentElement, ...scope.querySelectorAll("*")];
  const scrollers = everything.filter((one) => one === document.documentElement || style(one).overflowY !== "visible");

  for (const one of scrollers.filter(isForTheEye)) {
    const { overflowX, textOverflow } = style(one);
    const mayBeWide = one.matches("input, textarea, select, svg, .columns, [data-wide]") || textOverflow === "ellipsis";
    if (one.scrollWidth > one.clientWidth + 1 && !mayBeWide)
      faults.push(`${overflowX === "hidden" ? "cut off at the side" : "scrolls sideways"}: ${named(one)}`);
  }

  // What follows the scrolling does so only at the next frame, so it is set aside.
  const following = document.getAnimations().filter((one) => one.timeline !== document.timeline).map(({ effect }) => [effect, effect.target]);
  for (const [effect] of following) effect.target = null;
  const wereAt = scrollers.map((one) => [one, one.scrollLeft, one.scrollTop]);
  for (const control of controls) {
    if (!isOnTop(control)) control.scrollIntoView({ block: "center", inline: "nearest" });
    if (!isOnTop(control)) control.scrollIntoView({ block: "start", inline: "nearest" });
    const { left, right } = control.getBoundingClientRect();
    // A figure on the map has its name outside it.
    const spills = control.matches("button:not(.token)") && control.scrollWidth > control.clientWidth + 2;
    if (!isOnTop(control)) faults.push(`covered: ${named(control)}`);
    else if (left < -1 || right > innerWidth + 1 || (spills && style(control).textOverflow !== "ellipsis"))
      faults.push(`clipped: ${named(control)}`);
    const isTyped = control.matches("select, textarea, input:not([type=radio], [type=checkbox], [type=file], [type=range])");
    if (isTyped && Number.parseFloat(style(control).fontSize) < 16) faults.push(`makes a phone zoom: ${named(control)}`);
  }
  for (const [one, left, top] of wereAt) one.scrollTo(left, top);
  for (const [effect, target] of following) effect.target = target;

  const paint = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const lightnesses = new Map();
  const lightness = (layers) => {
    const key = layers.join();
    if (!lightnesses.has(key)) {
      for (const colour of ["white", ...layers]) {
        paint.fillStyle = colour;
        paint.fillRect(0, 0, 1, 1);
      }
      const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data]
        .map((byte) => byte / 255)
        .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
      lightnesses.set(key, 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
    }
    return lightnesses.get(key);
  };

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest("textarea, option, svg") || !isForTheEye(parent)) continue;

    const behind = [...ancestors(parent)].map((one) => style(one).backgroundColor).reverse();
    const [ink, paper] = [lightness([...behind, style(parent).color]), lightness(behind)];
    const least = Number.parseFloat(style(parent).fontSize) >= 24 ? 3 : 4.5;
    if (Math.max(ink, paper) / Math.min(ink, paper) < least && !parent.closest(":disabled"))
      faults.push(`no contrast: ${named(parent)}`);

    range.selectNode(text);
    if (range.getClientRects().length < 2) continue;
    // A word that is nearly as wide as the whole of its column has to break somewhere.
    const column = [...ancestors(parent)].find((one) => style(one).overflowY === "auto") ?? document.documentElement;
    for (const word of text.data.matchAll(/[\p{Script=Latin}\p{N}]{2,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
      const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
      if (pieces.length > 1 && pieces[0].top !== pieces.at(-1).top && width < 0.7 * column.clientWidth)
        faults.push(`broken in two: “${word[0]}” in ${named(parent)}`);
    }
  }
  return [...new Set(faults)];
};
