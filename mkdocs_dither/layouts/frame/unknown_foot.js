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
  closing.style.setProperty("--_margins", "");
};

const tryToStand = (closing) => {
  const column = closing.parentNode;
  const width = closing.offsetWidth;
  // All that must stay as it is. The inks were chosen for the paint under the text.
  const look = () => [column.offsetLeft, column.offsetTop, column.offsetWidth, root.scrollWidth, paintOf(closing)].join();
  const before = look();
  const { top } = closing.getBoundingClientRect();
  const footer = firstPainted(allFooters().filter((each) => each.getBoundingClientRect().top > top));

  closing.before(home);
  closing.dataset.spans = "";
  if (footer) footer.before(closing);
  else document.body.append(closing);
  // In a row or a grid it would be squeezed.
  const hasRoom = closing.offsetWidth >= width;
  span(closing, footer);
  if (!hasRoom || look() !== before || !standsFree(closing, footer)) goHome(closing);
};

arrangers.push(() => {
  const closing = select(".dither-closing[data-place=article]");
  if (!closing?.offsetHeight || document.readyState === "loading" || arrangedFor === sizes()) return;
  if (home.isConnected) goHome(closing);
  tryToStand(closing);
  arrangedFor = sizes();
});
