// When the layouts measure what CSS cannot know. The page may be parsed only in part, and is then
// measured again at its end.
import { page } from "./choice.js";
import { all, root, select } from "./dom.js";
import { layer } from "./layer.js";

// Each layout's script adds its own. They take the theme's text column, if it has one.
export const measurers = [];

// These may move and resize things, which a measurer may not. They run before each round of measuring.
export const arrangers = [];

let resolution; // a query that matches while the pixel ratio stays as it is

/**
 * Tells whether the theme has settled its scheme, so that the first image will not be wasted. A
 * stored choice applies before the article is parsed, but the system's may wait for the page's end.
 */
const isSettled = (style) => {
  const isDark = Number(style.getPropertyValue("--_dark")) > 0;
  const suitsSystem = isDark === matchMedia("(prefers-color-scheme:dark)").matches;
  return document.readyState !== "loading" || (select("h1") && (suitsSystem || !SITE.switches));
};

// It runs between a frame's layout and its paint, where reading a size forces no layout.
const resizes = new ResizeObserver(() => {
  // Where the site's CSS hides the layer, the art in the page goes with it.
  layer.hidden = page.hidden;
  if (!layer.offsetWidth) layer.hidden = true;
  const style = getComputedStyle(layer);
  if (layer.hidden || !isSettled(style)) return;
  // The stylesheet knows the common scales. To set one restyles the whole page.
  const scale = Number(style.getPropertyValue("--_scale")) || 1;
  if (scale !== devicePixelRatio) root.style.setProperty("--_scale", devicePixelRatio);
  // A zoom's resize may come before its new scale, and a move to another screen brings none.
  if (!resolution?.matches) resolution = matchMedia(`(resolution:${devicePixelRatio}x)`);
  resolution.onchange = remeasure;
  for (const measurer of measurers) measurer(select(SITE.column));
  layer.dataset.ready = "";
});

/** Measures in the next frame, and again whenever the text's column or a menu changes its size. */
export const remeasure = () => {
  for (const arranger of arrangers) arranger();
  resizes.disconnect();
  for (const element of all(`body,${SITE.column},:is(nav,ul):not(li *,article *)`)) resizes.observe(element);
  resizes.observe(select(".dither-closing")?.parentNode || document.body);
};

// A widget that is fixed to the window arrives without resizing anything.
new MutationObserver(remeasure).observe(document.body, { childList: true });
addEventListener("resize", remeasure);
