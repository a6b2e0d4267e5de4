// Loads what moves: once the page has loaded, and only for a page on which it could run.
/* global base, layer, page, show */

// What the scripts that it loads may use.
const dither = (layer.dither = {
  base,
  show,
  rotation: SITE.rotation,
  get page() {
    return page;
  },
});

const loading = {};
dither.load = (name) =>
  (loading[name] ||= new Promise((onload) => {
    const src = new URL(name + base.search, base);
    layer.append(Object.assign(document.createElement("script"), { src, onload }));
  }));

const loadExtras = () => {
  const { motion, hidden } = dither.page;
  if (hidden) return;
  if (SITE.cycles) dither.load("interval.js");
  const pictures = [layer, ...document.querySelectorAll(".dither-land[data-picture]")];
  const moves = pictures.some(({ dataset }) => SITE.moving.includes(dataset.background || dataset.picture));
  if (motion ? motion === "true" : moves) dither.load("motion.js");
};

addEventListener("load", () => {
  layer.addEventListener("dither", loadExtras);
  loadExtras();
});
