// Changes the picture. Plates may keep their last images until their next ones have decoded.
import { all } from "./dom.js";
import { layer } from "./layer.js";

/** The layer fires "dither" whenever the page or the picture changes. */
export const announce = () => layer.dispatchEvent(new Event("dither"));

const imageOf = (plate) => plate.checkVisibility() && getComputedStyle(plate, "::before").backgroundImage;

/** Has a plate show `before` until it is released, and resolves when its next image has decoded. */
const hold = (plate, before) => {
  const next = before && imageOf(plate);
  if (!next) return;
  plate.dataset.held = "";
  plate.style.setProperty("--_held-" + getComputedStyle(plate).getPropertyValue("--_scheme"), before);
  const image = new Image();
  image.src = next.split('"')[1]; // of url("...")
  return image.decode(); // if it fails, the gradient shows
};

const release = () => {
  for (const plate of all(".dither-plate[data-held]")) {
    delete plate.dataset.held;
    plate.style = "";
  }
};

let changes = 0;

/** Shows a page's picture. `data-background` follows once `plates` have theirs, after `onSwap`. */
export const show = async (page, plates, onSwap) => {
  const change = ++changes;
  const before = plates.map(imageOf);
  release();
  layer.hidden = page.hidden;
  layer.dataset.layout = page.layout;
  if (page.background) layer.dataset.picture = page.background + page.variant;
  await Promise.allSettled(plates.map((plate, index) => hold(plate, before[index])));
  if (change !== changes) return;
  onSwap?.();
  layer.dataset.background = layer.dataset.picture.split(".")[0];
  release();
  announce();
};
