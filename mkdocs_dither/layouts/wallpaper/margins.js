// Keeps the vivid inks clear of the text, wherever a site's CSS, templates or scripts have put it.
import { root, setLength } from "../layer/dom.js";
import { layer } from "../layer/layer.js";
import { measurers } from "../layer/measuring.js";
import { eachObstacle } from "../layer/obstacles.js";

measurers.push((column) => {
  if (layer.dataset.layout !== "wallpaper") return;
  const width = root.clientWidth;
  const text = column?.getBoundingClientRect();
  // The margins, in px.
  let left = text?.width ? text.left : 0;
  let right = text?.width ? width - text.right : 0;
  const isAway = (box) => box.left >= left && width - box.right >= right;
  const avoid = (box, drop, pinning, isOpaque) => {
    if (isOpaque) return; // the wallpaper passes behind it
    left = Math.min(left, box.left);
    right = Math.min(right, width - box.right);
  };
  if (column) eachObstacle(column, isAway, avoid);
  setLength(layer, "--_left", left);
  setLength(layer, "--_right", right);
});
