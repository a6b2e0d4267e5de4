// Shows the corners where no text will ever pass, and keeps the closing landscape from fixed text.
/* global root, layer, select, measurers, remeasure, eachObstacle, setLength */

/** Whether there is room for both corners. */
const fitCorners = (column) => {
  // A hero is art enough.
  if (innerWidth < 1600 || innerHeight < 600 || layer.dataset.layout !== "frame" || select(".dither-hero")) return;
  const closing = select(".dither-closing");
  if (!closing && !(column && document.readyState === "loading")) return;
  // While a long page is parsed, its closing landscape is yet to come, far below.
  const top = closing?.getBoundingClientRect().top ?? 1e6;
  const end = top + scrollY;
  if (end < innerHeight + 120) return; // it is on the first screen

  const { clientWidth } = root;
  const free = [496, 496]; // px; corners.css explains this and the 296
  const isAway = ({ left, right }) => left >= free[0] && clientWidth - right >= free[1];
  eachObstacle(column || closing, isAway, (box, drop, pinning) => {
    // A corner's highest peak, and some air above it, stand 210px from the window's lower edge.
    if (box.bottom + drop > innerHeight - 210 && (pinning || box.top < top)) {
      free[0] = Math.min(free[0], box.left);
      free[1] = Math.min(free[1], clientWidth - box.right);
    }
  });
  // CSS works out a width that the site has given, and slides the corners away if it is too small.
  const isGiven = (side) => getComputedStyle(layer).getPropertyValue("--dither-" + side);
  if (!["left", "right"].every((side, index) => free[index] >= 296 || isGiven(side))) return;
  setLength(layer, "left", free[0]);
  setLength(layer, "right", free[1]);
  setLength(layer, "closing", end);
  return true;
};

/** It measures only once the browser has found the closing landscape near enough to draw. */
const fitClosing = (column) => {
  const closing = select(".dither-closing");
  closing?.addEventListener("contentvisibilityautostatechange", remeasure);
  if (!closing?.firstChild.checkVisibility({ contentVisibilityAuto: true })) return;

  const { top, x, width } = closing.getBoundingClientRect();
  const middle = x + width / 2;
  const highest = top + scrollY + innerHeight - root.scrollHeight; // that it ever stands in the window
  let clear = root.clientWidth; // px either way from its middle
  const isAway = (box) => box.bottom < Math.max(0, highest) || box.top > innerHeight;
  eachObstacle(column || closing, isAway, (box, drop, pinning, isOpaque) => {
    if (pinning === "fixed" && !isOpaque && box.bottom > highest) {
      clear = Math.min(clear, Math.max(box.left - middle, middle - box.right));
    }
  });
  setLength(closing, "clear", clear);
};

measurers.push(fitClosing, (column) => layer.toggleAttribute("data-corners", !!fitCorners(column)));
