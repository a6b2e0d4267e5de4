// Cross-fades to the next background every SITE.seconds, while anyone is watching.
"use strict";

const FADE_MS = 900;
const layer = document.currentScript.parentNode;
const { dither } = layer;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let timer;

/** A moving picture fades from the frame that it has reached, not from its still. */
const copyFrame = (ghost) => {
  const holder = layer.querySelector(":scope > .dither-motion, :scope > i > .dither-motion");
  if (!holder) return;
  const copy = holder.cloneNode(true);
  dither.motion.paint(); // the browser discards a frame's pixels once it has shown them
  copy.firstChild.getContext("2d").drawImage(holder.firstChild, 0, 0);
  (holder.parentNode === layer ? ghost : ghost.querySelector(".dither-stage")).append(copy);
};

/** Lay a copy of what is showing over the layer, and fade the copy away. */
const fadeOut = () => {
  const ghost = document.createElement("div");
  ghost.className = "dither-ghost";
  Object.assign(ghost.dataset, layer.dataset);
  for (const plate of layer.querySelectorAll(":scope > i")) ghost.append(plate.cloneNode());
  copyFrame(ghost);
  layer.append(ghost);
  const fade = ghost.animate({ opacity: [1, 0] }, { duration: FADE_MS, easing: "ease-in-out" });
  fade.onfinish = () => ghost.remove();
};

const advance = () => {
  const { rotation, page } = dither;
  const next = rotation.indexOf(layer.dataset.background) + 1;
  dither.show({ ...page, background: rotation[next % rotation.length] }, fadeOut);
};

const schedule = () => {
  clearTimeout(timer);
  const cycles = !layer.hidden && !dither.page.pinned && !reducedMotion.matches;
  dither.offerPause("interval", cycles);
  const runs = cycles && !document.hidden && !dither.paused;
  if (runs) timer = setTimeout(advance, SITE.seconds * 1000);
};

dither.load("pause.js").then(() => {
  layer.addEventListener("dither", schedule);
  document.addEventListener("visibilitychange", schedule);
  reducedMotion.addEventListener("change", schedule);
  schedule();
});
