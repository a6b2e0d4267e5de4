// Loads what moves: once the page has loaded, and only for a page on which it could run.
import { page } from "./choice.js";
import { all } from "./dom.js";
import { layer } from "./layer.js";
import { load, loaded } from "./loading.js";
import { show } from "./plates.js";

// motion/loader.js picks these up.
layer.dither = { load, loaded, show, currentPage: () => page };

const hasMotion = () => {
  if (page.motion) return page.motion === "true";
  const pictures = [layer, ...all(".dither-land[data-picture]")];
  // A picture's key is the name of its background, and then perhaps a dot and a variant.
  const names = pictures.map(({ dataset }) => dataset.background || dataset.picture.split(".")[0]);
  return names.some((name) => SITE.moving.includes(name));
};

const loadExtras = () => {
  if (page.hidden) return;
  if (SITE.cycles) load("interval.js");
  if (hasMotion()) load("motion.js");
};

addEventListener("load", () => {
  layer.addEventListener("dither", loadExtras);
  loadExtras();
});
