// In an unknown theme the build can only end the text's column with the closing landscape. This
// tries it on the first painted footer, or else on the foot of the page, and keeps it there only if
// the page is none the worse.
import { root, select } from "../layer/dom.js";
import { arrangers } from "../layer/measuring.js";
import { eachObstacle } from "../layer/obstacles.js";
import { allFooters, firstPainted, paintOf } from "./footers.js";

const home = new Comment(); // marks its place in the column while it is away
let arrangedFor; // the sizes of the window and the page when that was decided

const sizes = () => [innerWidth, innerHeight, root.scrollHeight].join();
const inPage = (element) => {
  const { x, y, width } = element.getBoundingClientRect();
  return [x + scrollX, y + scrollY, width].map(Math.round).join();
};

/** Gives it the margins with which it spans a footer and touches it, or else the page's lower edge. */
const span = (closing, footer) => {
  const own = closing.getBoundingClientRect();
  const base = footer?.getBoundingClientRect() ?? { left: 0, right: root.clientWidth };
  let above = 0;
  let below = own.bottom - base.top;
  if (!footer) {
    // The page may have margins of its own below it, or end above the window's lower edge.
    above = Math.max(0, innerHeight - own.bottom - scrollY);
    closing.style.setProperty("--_margins", `${above}px 0 0`);
    below = closing.getBoundingClientRect().bottom + scrollY - root.scrollHeight;
  }
  const margins = [above, own.right - base.right, below, base.left - own.left];
  closing.style.setProperty("--_margins", margins.map((pixels) => pixels + "px").join(" "));
};

/** Tells whether it touches what it should stand on, with no text or block in its way. */
const standsFree = (closing, footer) => {
  const own = closing.getBoundingClientRect();
  const base = footer ? footer.getBoundingClientRect().top : root.scrollHeight - scrollY;
  let isFree = Math.abs(own.bottom - base) < 1.5;
  const isAway = (box) => box.bottom < own.top + 1 || box.top > own.bottom - 1;
  eachObstacle(closing, isAway, (box, drop, pinning) => {
    if (!pinning && !isAway(box)) isFree = false;
  });
  return isFree;
};

const goHome = (closing) => {
  home.replaceWith(closing);
  delete closing.dataset.spans;
  closing.style.removeProperty("--_margins");
};

const tryToStand = (closing) => {
  const column = closing.parentNode;
  const { top, width } = closing.getBoundingClientRect();
  const before = { top: top + scrollY, column: inPage(column), paint: paintOf(column), width: root.scrollWidth };
  const follows = (footer) => closing.compareDocumentPosition(footer) & Node.DOCUMENT_POSITION_FOLLOWING;
  const footer = firstPainted(allFooters().filter(follows));

  closing.before(home);
  closing.dataset.spans = "";
  if (footer) footer.before(closing);
  else document.body.append(closing);
  // In a row or a grid it would be squeezed, and squeeze others.
  const hasRoom = closing.offsetWidth >= width - 1;
  span(closing, footer);
  const isLower = closing.getBoundingClientRect().top + scrollY > before.top - 64;
  const isUnchanged = inPage(column) === before.column && root.scrollWidth === before.width;
  // Its inks were chosen for the text's ground.
  const suitsGround = paintOf(closing) === before.paint;
  if (!(hasRoom && isLower && isUnchanged && suitsGround && standsFree(closing, footer))) goHome(closing);
};

arrangers.push(() => {
  const closing = select(".dither-closing[data-place=article]");
  if (!closing?.offsetHeight || document.readyState === "loading" || arrangedFor === sizes()) return;
  const top = scrollY;
  if (home.isConnected) goHome(closing);
  tryToStand(closing);
  if (scrollY !== top) scrollTo({ top, behavior: "instant" });
  arrangedFor = sizes();
});
