// The pause button (WCAG 2.2.2). It shows while anything could move, and its state is remembered.
"use strict";

const KEY = "dither paused";
const layer = document.currentScript.parentNode;
const { dither } = layer;
const movers = new Set();
const button = document.createElement("button");

const setPaused = (paused) => {
  dither.paused = paused;
  button.setAttribute("aria-pressed", paused);
  layer.dispatchEvent(new Event("dither"));
};

const recall = () => {
  let paused = Boolean(dither.paused);
  try {
    paused = localStorage[KEY] === "true";
  } catch {
    // Storage is blocked, so a choice lasts for this document.
  }
  if (paused !== dither.paused) setPaused(paused);
};

Object.assign(button, { className: "dither-pause", type: "button", lang: "en", hidden: true });
button.setAttribute("aria-label", (button.title = "Pause the background"));
button.onclick = () => {
  setPaused(!dither.paused);
  try {
    localStorage[KEY] = dither.paused;
  } catch {
    // As in `recall`.
  }
};

recall();
// The choice may change in another tab, or while this page waits in the history.
for (const event of ["storage", "pageshow"]) addEventListener(event, recall);
layer.after(button);

dither.offerPause = (mover, moves) => {
  movers[moves ? "add" : "delete"](mover);
  button.hidden = !movers.size;
};
