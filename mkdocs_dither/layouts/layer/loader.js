// The loader. CSS alone shows a page's picture; this only changes which one, and measures what CSS
// cannot know. It runs before the plates are parsed, so no image is fetched that will not show.
/* global base, root, body, select, readPage, noteImages, holdImages, measurers */

const layer = select("body > .dither");
const { dataset } = layer;
// The layer fires "dither" whenever the page or the picture changes.
const announce = () => layer.dispatchEvent(new Event("dither"));

// No plate shows until the theme has settled its scheme, or the first image might be wasted. A
// stored choice applies before the article is parsed; on a first visit, only at the page's end.
const isFirstVisit = performance.getEntriesByName(base)[0]?.transferSize > 1000; // bytes

let opened, page;

const measure = (watch) => {
  const column = SITE.column && select(SITE.column);
  if (!isFirstVisit && select("h1")) delete dataset.waiting;
  [body, column].forEach(watch);
  // Where the site's CSS hides the layer, the art in the page goes with it.
  layer.hidden = page.hidden;
  layer.hidden ||= !layer.offsetWidth;
  if (layer.hidden || dataset.waiting) return;
  for (const measurer of measurers) measurer(layer, column, watch);
  noteImages();
};
// To observe more from within the observer's own call would be reported as a loop.
const remeasure = () => measure(() => {});
const resizes = new ResizeObserver(remeasure);

/** Show a page's picture. `data-background` follows once its images have decoded. */
const show = (next, beforeSwap) => {
  if (next) dataset.picture = next.background + next.variant;
  holdImages(() => {
    beforeSwap?.();
    dataset.background = dataset.picture.split(".")[0];
    announce();
  });
};

/** Runs again whenever a theme may have swapped the page, or only its elements. */
const openPage = () => {
  const summary = select("meta[name=dither]")?.content;
  const address = location.pathname + location.search + summary;
  if (opened !== address) {
    opened = address;
    page = readPage(summary);
    layer.hidden = page.hidden;
    dataset.layout = page.layout;
    if (page.background) show(page);
  }
  announce();
  resizes.disconnect();
  measure((element) => element && resizes.observe(element));
};

/** Tell the stylesheet the size of a device pixel, now and after each zoom. */
const watchScale = () => {
  root.style.setProperty("--_scale", devicePixelRatio);
  const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
  query.addEventListener("change", watchScale, { once: true });
};

/** Themes also change attributes as the reader scrolls, so this first asks what is cheap. */
let scheme;
const onScheme = () => {
  const now = getComputedStyle(layer).getPropertyValue("--_scheme");
  if (now !== scheme) show();
  scheme = now;
};

const observe = (call, element, kind) => new MutationObserver(call).observe(element, { [kind]: true });

const whenParsed = () => {
  delete dataset.waiting;
  // Material announces this page and each that it swaps in; a new head gives one away sooner.
  if (!window.document$?.subscribe(openPage)) openPage();
  observe(openPage, document.head, "childList");
  // A widget that is fixed to the window arrives without resizing anything.
  observe(remeasure, body, "childList");
  // Schemes hang on attributes of html and body, or on the system's preference.
  for (const element of [root, body]) observe(onScheme, element, "attributes");
  matchMedia("(prefers-color-scheme:dark)").addEventListener("change", onScheme);
};

watchScale();
if (document.readyState === "loading") {
  dataset.waiting = 1;
  openPage();
  addEventListener("DOMContentLoaded", whenParsed);
} else whenParsed();
addEventListener("resize", remeasure);
