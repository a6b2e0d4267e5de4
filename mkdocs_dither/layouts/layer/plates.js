// Changes the picture. Plates may keep their last images until their next ones have decoded.
/* global layer, all */
/* exported show, announce */

const { dataset } = layer;
// The layer fires "dither" whenever the page or the picture changes.
const announce = () => layer.dispatchEvent(new Event("dither"));

const imageOf = (plate) => plate.checkVisibility() && getComputedStyle(plate, "::before").backgroundImage;

const release = () => {
  for (const plate of all(".dither-plate[data-held]")) {
    delete plate.dataset.held;
    plate.style = "";
  }
};

let changes = 0;

/** Shows a page's picture. `data-background` follows once `plates` have theirs, after `onSwap`. */
const show = async (page, plates, onSwap) => {
  const change = ++changes;
  const before = plates.map(imageOf);
  release();
  layer.hidden = page.hidden;
  dataset.layout = page.layout;
  if (page.background) dataset.picture = page.background + page.variant;
  await Promise.allSettled(
    plates.map((plate, index) => {
      if (!before[index] || !imageOf(plate)) return;
      const src = imageOf(plate).slice(5, -2);
      plate.dataset.held = "";
      plate.style.setProperty("--_held-" + getComputedStyle(plate).getPropertyValue("--_scheme"), before[index]);
      return Object.assign(new Image(), { src }).decode(); // if it fails, the gradient shows
    }),
  );
  if (change !== changes) return;
  onSwap?.();
  dataset.background = dataset.picture.split(".")[0];
  release();
  announce();
};
