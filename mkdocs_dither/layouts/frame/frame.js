// Shows the corners where no text will ever pass, and keeps the closing landscape from fixed text.
/* global root, layer, select, measurers, remeasure, eachObstacle, setLength */

/** Tells whether there is room for both corners. */
const fitCorners = (column, closing) => {
  // A hero is art enough.
  if (innerWidth < 1600 || innerHeight < 600 || layer.dataset.layout !== "frame" || select(".dither-hero")) return;
  const { top } = closing.getBoundingClientRect();
  const end = top + scrollY;
  if (end < innerHeight + 120) return; // it is on the first screen

  const { clientWidth } = root;
  const free = [496, 496]; // px; corners.css explains this and the 296
  const isAway = ({ left, right }) => left >= free[0] && clientWidth - right >= free[1];
  eachObstacle(column, isAway, (box, drop, pinning) => {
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

// Other browsers draw what nears the window by themselves, but WebKit waits until it is in view.
const nearing = new IntersectionObserver(
  (entries) => {
    const { isIntersecting, target } = entries.at(-1);
    if (!isIntersecting) return;
    target.style.contentVisibility = "visible";
    remeasure();
  },
  { rootMargin: "150%" },
);

/** Measures only once the closing landscape is near enough to be drawn. */
const fitClosing = (column, closing) => {
  nearing.observe(closing);
  if (!closing.firstChild.checkVisibility({ contentVisibilityAuto: true })) return;

  const { top, x, width } = closing.getBoundingClientRect();
  const middle = x + width / 2;
  const highest = top + scrollY + innerHeight - root.scrollHeight; // that it ever stands in the window
  let clear = root.clientWidth; // px either way from its middle
  const isAway = (box) => box.bottom <= highest || box.top > innerHeight;
  eachObstacle(column, isAway, (box, drop, pinning, isOpaque) => {
    if (pinning === "fixed" && !isOpaque) {
      clear = Math.min(clear, Math.max(box.left - middle, middle - box.right));
    }
  });
  setLength(closing, "clear", clear);
};

measurers.push((column) => {
  const closing = select(".dither-closing");
  if (closing) fitClosing(column || closing, closing);
  layer.toggleAttribute("data-corners", !!(closing && fitCorners(column || closing, closing)));
});
