// The gate. It decides whether the picture on show may move, and only then fetches the player
// and that picture's playback. The still is there underneath whenever the answer is no.
"use strict";

const layer = document.currentScript.parentNode;
const { dither, dataset } = layer;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const { connection } = navigator;
const arrived = new Set();

// Under file:// WebGL may not read images, and without round() the dots have no exact place.
let possible = location.protocol !== "file:" && CSS.supports("top", "round(1px, 1px)");
let inView, page, leaving;

/** Whether a script has run. If not, fetch it and decide again once it has. */
const ready = (name) => {
  if (arrived.has(name)) return true;
  dither.load(name).then(() => {
    arrived.add(name);
    decide();
  });
};

/** The name of the script with the playback of the picture on show, if this page has it move. */
const playbackFile = () => {
  const { pictures } = SITE;
  const [file, byDefault] = pictures[dataset.picture] || pictures[dataset.background] || [];
  return (page.motion ? page.motion === "true" : byDefault) && file;
};

/** The document's only context, which every picture and scheme reuses. */
const openContext = () => {
  const canvas = document.createElement("canvas");
  const options = { antialias: false, depth: false, powerPreference: "low-power" };
  canvas.addEventListener("webglcontextlost", giveUp);
  return canvas.getContext("webgl2", options);
};

const decide = () => {
  // After an instant navigation the last page's picture lingers, and is not worth a download.
  if (page !== dither.page || leaving !== dataset.background) {
    const lingers = page && page !== dither.page && dither.page.background !== dataset.background;
    leaving = lingers && dataset.background;
    page = dither.page;
  }
  const allowed = possible && !reducedMotion.matches && !connection?.saveData;
  const file = allowed && layer.clientWidth && playbackFile();
  const watched = inView && !document.hidden;
  const running = file && !leaving && ready("pause.js") && watched && !dither.paused;
  if (running) {
    if (!(motion.gl ||= openContext())) return giveUp();
    ["player.js", file].forEach(ready);
  }
  dither.offerPause?.("motion", file);
  motion.direct?.(file, watched, running);
};

/** Leave the still for as long as this document lasts. */
const giveUp = () => {
  possible = false;
  decide();
};

// What the player uses. It adds `direct` and `paint`, and each picture's script adds to `playback`.
const motion = (dither.motion = { playback: {}, giveUp });

// This also reports a layer that a stylesheet hides, and makes the first decision.
new IntersectionObserver((entries) => {
  inView = entries.pop().isIntersecting;
  decide();
}).observe(layer);
layer.addEventListener("dither", decide);
document.addEventListener("visibilitychange", decide);
reducedMotion.addEventListener("change", decide);
connection?.addEventListener?.("change", decide);
