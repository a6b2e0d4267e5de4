// Opens a hole in the stage behind a hero's title, so that the artwork runs on there in calm inks.
"use strict";

const layer = document.currentScript.parentNode;
const { setLength } = layer.dither;
let hero;

const measurer = new ResizeObserver(() => {
  const stage = layer.getBoundingClientRect();
  const title = hero.firstElementChild.getBoundingClientRect();
  for (const side of ["left", "right"]) setLength("title-" + side, title[side] - stage.left);
  for (const side of ["top", "bottom"]) setLength("title-" + side, title[side] - stage.top);
  hero.dataset.placed = "";

  // In an unknown theme the stage keeps to the hero's own box.
  const box = hero.getBoundingClientRect();
  const inset = [box.top - stage.top, stage.right - box.right, 0, box.left - stage.left];
  layer.style.setProperty("--_hero-inset", inset.join("px ") + "px");
});

const follow = () => {
  measurer.disconnect();
  hero = document.querySelector(".dither-hero");
  // Whatever moves the title, such as a dismissed banner, resizes one of these.
  if (hero) for (const element of [hero.firstElementChild, document.body]) measurer.observe(element);
};

layer.addEventListener("dither", follow);
follow();
