// Shows a corner where no text will ever pass, and keeps the closing landscape from fixed text.
/* global root, select, measurers, eachObstacle, setLength */

/** Returns the sides that have room. */
const measureFrame = (layer, column, watch) => {
  const { clientWidth, scrollHeight } = root;
  const closing = select(".dither-closing");
  if (!closing && !(column && document.readyState === "loading")) return;
  // While a long page is parsed, its closing landscape is yet to come, far below.
  const { top = 1e6, x, width } = closing?.getBoundingClientRect() || {};
  const end = top + scrollY;
  const middle = x + width / 2;
  const free = [496, 496]; // px; corners.css explains this and the 296
  let clear = clientWidth; // px either way from the closing landscape's middle

  const avoid = (box, drop, pinning, isOpaque) => {
    // A corner's highest peak, and some air above it, stand 210px from the window's lower edge.
    if (box.bottom + drop > innerHeight - 210 && (pinning || box.top < top)) {
      free[0] = Math.min(free[0], box.left);
      free[1] = Math.min(free[1], clientWidth - box.right);
    }
    if (pinning === "fixed" && !isOpaque && box.bottom > end + innerHeight - scrollHeight) {
      clear = Math.min(clear, Math.max(box.left - middle, middle - box.right));
    }
  };
  eachObstacle(column || closing, free, avoid, watch);

  setLength(layer, "closing", end);
  if (closing) setLength(closing, "clear", clear);
  watch(closing?.parentNode);
  // A hero, or a closing landscape on the first screen, is art enough.
  if (layer.dataset.layout !== "frame" || select(".dither-hero") || end < innerHeight + 120) return;
  const fits = (side, index) => {
    setLength(layer, side, free[index]);
    // CSS works out a width that the site has given, and slides the corner away if it is too small.
    return free[index] >= 296 || getComputedStyle(layer).getPropertyValue("--dither-" + side);
  };
  return ["left", "right"].filter(fits).join(" ");
};

measurers.push((layer, ...rest) => (layer.dataset.corners = measureFrame(layer, ...rest) || ""));
