// Keeps plates' last images on show until their next ones have decoded.
/* global all */
/* exported holdImages */

const imageOf = (plate) => plate.checkVisibility() && getComputedStyle(plate, "::before").backgroundImage;

const release = () => {
  for (const plate of all(".dither-plate[data-held]")) {
    delete plate.dataset.held;
    plate.style = "";
  }
};

let changes = 0;

/** `change` gives `plates` their next images, and `onSwap` runs as the last are let go. */
const holdImages = async (plates, change, onSwap) => {
  const number = ++changes;
  const before = plates.map(imageOf);
  release();
  change();
  const decodes = plates.map((plate, index) => {
    const next = before[index] && imageOf(plate);
    if (!next || next === before[index]) return;
    plate.dataset.held = "";
    plate.style.setProperty("--_held-" + getComputedStyle(plate).getPropertyValue("--_scheme"), before[index]);
    return Object.assign(new Image(), { src: next.slice(5, -2) }).decode();
  });
  await Promise.allSettled(decodes); // where one fails, the gradient shows
  if (number !== changes) return;
  onSwap();
  release();
};
