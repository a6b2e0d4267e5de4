// Shows the corners where no text will ever pass.
import { root, select, setLength } from "../layer/dom.js";
import { layer } from "../layer/layer.js";
import { measurers } from "../layer/measuring.js";
import { eachObstacle } from "../layer/obstacles.js";
import { allFooters } from "./footers.js";

/** Tells whether there is room for both corners, and if so tells the stylesheet how much. */
const fitCorners = (column) => {
  const closing = select(".dither-closing");
  if (innerWidth < 1600 || innerHeight < 600 || layer.dataset.layout !== "frame") return false;
  // A hero is art enough.
  if (!closing || select(".dither-hero")) return false;
  // They are gone by the end of the article, where the closing landscape or a footer begins.
  const top = Math.min(...[closing, ...allFooters()].map((each) => each.getBoundingClientRect().top));
  if (top + scrollY < innerHeight + 120) return false; // that is on the first screen

  const width = root.clientWidth;
  // The margins, in px. corners.css explains the 496 and the 296.
  let left = 496;
  let right = 496;
  const isAway = (box) => box.left >= left && width - box.right >= right;
  eachObstacle(column || closing, isAway, (box, drop, pinning) => {
    // A corner's highest peak, and some air above it, stand 210px from the window's lower edge.
    if (box.bottom + drop > innerHeight - 210 && (pinning || box.top < top)) {
      left = Math.min(left, box.left);
      right = Math.min(right, width - box.right);
    }
  });
  // CSS works out a width that the site has given, and slides the corners away if it is too small.
  const style = getComputedStyle(layer);
  if (left < 296 && !style.getPropertyValue("--dither-left")) return false;
  if (right < 296 && !style.getPropertyValue("--dither-right")) return false;
  setLength(layer, "--_left", left);
  setLength(layer, "--_right", right);
  setLength(layer, "--_closing", top + scrollY);
  return true;
};

measurers.push((column) => layer.toggleAttribute("data-corners", fitCorners(column)));
