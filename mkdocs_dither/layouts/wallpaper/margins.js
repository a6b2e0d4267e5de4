// Keeps the vivid inks clear of the text, wherever a site's CSS, templates or scripts have put it.
/* global root, layer, measurers, eachObstacle, setLength */

measurers.push((column) => {
  if (layer.dataset.layout !== "wallpaper") return;
  const width = root.clientWidth;
  const box = column?.getBoundingClientRect();
  const free = box?.width ? [box.left, width - box.right] : [0, 0];
  const isAway = ({ left, right }) => left >= free[0] && width - right >= free[1];
  const avoid = ({ left, right }, drop, pinning, isOpaque) => {
    if (isOpaque) return; // the wallpaper passes behind it
    free[0] = Math.min(free[0], left);
    free[1] = Math.min(free[1], width - right);
  };
  if (column) eachObstacle(column, isAway, avoid);
  setLength(layer, "left", free[0]);
  setLength(layer, "right", free[1]);
});
