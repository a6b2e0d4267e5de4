// Tells whatever could move which plates are in view, and whether anyone is watching.
import { all, root } from "../layouts/layer/dom.js";
import { layer, offer } from "./loader.js";
import { button, isPaused } from "./pause.js";
import { placeButton } from "./places.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const movers = [];
const inView = new Set(); // of plates

// To ask the closing landscape's own plate would fetch its image, however far away it is.
const isShown = (plate) => (plate.closest(".dither-closing") || plate).checkVisibility();

const update = () => {
  const plates = all(".dither-plate");
  for (const plate of plates) plateWatcher.observe(plate);
  for (const plate of inView) if (!plate.isConnected) inView.delete(plate);
  const shown = reducedMotion.matches ? [] : plates.filter(isShown);
  const runs = !document.hidden && !isPaused;
  const claimed = movers.flatMap((mover) => mover(shown, inView, runs));
  const changing = shown.filter((plate) => claimed.includes(plate));
  placeButton(changing, inView, (end) => endWatcher.observe(end));
};

// This also reports a plate that a stylesheet hides or shows. It keeps none alive.
const plateWatcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) inView.add(target);
    else inView.delete(target);
  }
  update();
});

// Reports when the end of the article comes into view, even where a jump carries the reader past.
const endWatcher = new IntersectionObserver(update, { rootMargin: "1000000px 0px 0px" });

/**
 * `mover(shown, seen, runs)` is called after every change, with the plates that may move, those in
 * view, and whether it may go on. It returns the plates that it could change on this page.
 */
const addMover = (mover) => {
  movers.push(mover);
  update();
};

offer({ addMover, update });

button.addEventListener("change", update);
layer.addEventListener("dither", update);
document.addEventListener("visibilitychange", update);
addEventListener("resize", update);
reducedMotion.addEventListener("change", update);
matchMedia("(prefers-color-scheme:dark)").addEventListener("change", update);
// Schemes hang on attributes of html and body, and the loader writes the free margins on the layer.
for (const element of [root, document.body, layer]) {
  new MutationObserver(update).observe(element, { attributes: true });
}
