// The pause button (WCAG 2.2.2). It shows while anything could move, and its state is remembered.
/* exported button */
"use strict";

const KEY = "dither paused";
const layer = document.currentScript.parentNode;
const { dither } = layer;
const button = document.createElement("button");

const setPaused = (paused) => {
  dither.paused = paused;
  button.setAttribute("aria-pressed", paused);
  button.title = (paused ? "Play" : "Pause") + " the background";
  dither.update?.();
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
// A toggle keeps its name, and is announced as pressed or not. The tooltip says what a click does.
button.setAttribute("aria-label", "Pause the background");
button.onclick = (event) => {
  // It may stand in a panel that is a link, and Material follows those from body.
  event.preventDefault();
  event.stopPropagation();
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
