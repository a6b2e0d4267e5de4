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
};

Object.assign(button, { className: "dither-pause", type: "button", lang: "en", hidden: true });
button.setAttribute("aria-label", (button.title = "Pause the background"));
button.onclick = () => {
  setPaused(!dither.paused);
  try {
    localStorage[KEY] = dither.paused;
  } catch {
    // Storage is blocked, so the choice lasts for this document.
  }
  layer.dispatchEvent(new Event("dither"));
};

try {
  setPaused(localStorage[KEY] === "true");
} catch {
  setPaused(false);
}
layer.after(button);

dither.offerPause = (mover, moves) => {
  movers[moves ? "add" : "delete"](mover);
  button.hidden = !movers.size;
};
