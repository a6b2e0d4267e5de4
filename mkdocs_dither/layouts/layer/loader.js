// The loader. CSS alone can show a page's picture; this only changes which one, and measures what
// CSS cannot know. It is asynchronous, so it may run before the first paint or long after it.
/* global root, body, layer, dataset, select, all, readPage, show, announce, measurers */

let opened, page, resolution;

/**
 * Tells whether the theme has settled its scheme, so that the first image will not be wasted. A
 * stored choice applies before the article is parsed, but the system's may wait for the page's end.
 */
const isSettled = (style) => {
  const suitsSystem = +style.getPropertyValue("--_dark") === +matchMedia("(prefers-color-scheme:dark)").matches;
  return document.readyState !== "loading" || (select("h1") && (suitsSystem || !SITE.switches));
};

// It runs between a frame's layout and its paint, where reading a size forces no layout.
const resizes = new ResizeObserver(() => {
  // Where the site's CSS hides the layer, the art in the page goes with it.
  layer.hidden = page.hidden;
  layer.hidden ||= !layer.offsetWidth;
  const style = getComputedStyle(layer);
  if (layer.hidden || !isSettled(style)) return;
  // The stylesheet knows the common scales. To set one restyles the whole page.
  const scale = +style.getPropertyValue("--_scale") || 1;
  if (scale !== devicePixelRatio) root.style.setProperty("--_scale", devicePixelRatio);
  // A zoom's resize may come before its new scale, and a move to another screen brings none.
  if (!resolution?.matches) resolution = matchMedia(`(resolution:${devicePixelRatio}x)`);
  resolution.onchange = remeasure;
  for (const measurer of measurers) measurer(select(SITE.column));
  dataset.ready = "";
});

/** Measures in the next frame, and again whenever the text's column or a menu changes its size. */
const remeasure = () => {
  resizes.disconnect();
  for (const element of all(`body,${SITE.column},:is(nav,ul):not(li *,article *)`)) resizes.observe(element);
  resizes.observe(select(".dither-closing")?.parentNode || body);
};

/** Runs again whenever a theme may have swapped the page, or only its elements. */
const openPage = () => {
  const summary = select("meta[name=dither]")?.content;
  const address = location.pathname + location.search + summary;
  if (opened !== address) {
    // Only the layer's plates outlast a page.
    show((page = readPage(summary)), opened ? all(".dither > i") : []);
    opened = address;
  }
  announce();
  remeasure();
};

const whenParsed = () => {
  // Material announces this page and each that it swaps in; a new head gives one away sooner.
  if (!window.document$?.subscribe(openPage)) openPage();
  new MutationObserver(openPage).observe(document.head, { childList: true });
};

if (document.readyState === "loading") {
  openPage();
  addEventListener("DOMContentLoaded", whenParsed);
} else whenParsed();
// A widget that is fixed to the window arrives without resizing anything.
new MutationObserver(remeasure).observe(body, { childList: true });
addEventListener("resize", remeasure);
