// Tells whatever could move which plates are in view, and whether anyone is watching.
/* global layer, dither, placeButton */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const movers = [];
const seen = new Set(); // the plates in view

const update = () => {
  const shown = [...document.querySelectorAll(".dither-plate")].filter((plate) => {
    plates.observe(plate);
    // To ask the closing landscape's own plate would fetch its image, however far away it is.
    return (plate.closest(".dither-closing") || plate).checkVisibility() && !reducedMotion.matches;
  });
  for (const plate of seen) if (!plate.isConnected) seen.delete(plate);
  const runs = !document.hidden && !dither.paused;
  const changing = movers.flatMap((mover) => mover(shown, seen, runs));
  placeButton(shown.filter((plate) => changing.includes(plate)), seen);
};

// This also reports a plate that a stylesheet hides or shows. It keeps none alive.
const plates = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) seen[isIntersecting ? "add" : "delete"](target);
  update();
});

/**
 * `mover(shown, seen, runs)` is called after every change, with the plates that may move, those in
 * view, and whether it may go on. It returns the plates that it could change on this page.
 */
dither.addMover = (mover) => {
  movers.push(mover);
  update();
};
dither.update = update;

layer.addEventListener("dither", update);
document.addEventListener("visibilitychange", update);
addEventListener("resize", update);
for (const query of [reducedMotion, matchMedia("(prefers-color-scheme:dark)")]) query.addEventListener("change", update);
// Schemes hang on attributes of html and body, and the loader writes the free margins on the layer.
for (const element of [document.documentElement, document.body, layer]) {
  new MutationObserver(update).observe(element, { attributes: true });
}
