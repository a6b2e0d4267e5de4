// The loader. CSS alone shows a page's picture; this only changes which one, and measures what CSS
// cannot know. It runs before the plates are parsed, so no image is fetched that will not show.
/* global base, select, readPage, noteImages, holdImages, measureRoom, exported */

const root = document.documentElement;
const adopted = typeof exported === "undefined" ? {} : exported;
const layer = adopted.layer || document.currentScript.parentNode;
const { dataset } = layer;

const announce = () => layer.dispatchEvent(new Event("dither"));
const setLength = (element, name, pixels) => element.style.setProperty("--_" + name, pixels + "px");

const CORNER_ROOM = 296; // px; corners.css has the same figure
const TEXT_GAP = 24; // px between fixed text and the closing landscape

const watched = new Set();
const watch = (element) => {
  if (element && !watched.has(element)) {
    watched.add(element);
    // Observing from within the observer's own call would be reported as a loop.
    setTimeout(() => resizes.observe(element));
  }
};

const measure = () => {
  const column = SITE.column ? select(SITE.column) : null;
  const closing = select(".dither-closing");
  const isParsing = document.readyState === "loading";
  const { layout } = dither.page;
  // While a long page is parsed, its closing landscape is yet to come, far below.
  const end = closing ? closing.getBoundingClientRect().top : isParsing && column ? 1e6 : null;
  let corners = [];
  if (layout === "wallpaper" ? column : end !== null && !layer.hidden) {
    const room = measureRoom(column || closing, layout === "wallpaper" ? Infinity : end, watch);
    const hasCorners = layout === "frame" && !select(".dither-hero") && room.end > room.height + 120;
    corners = ["left", "right"].filter((side, index) => {
      setLength(layer, side, room.beside[index]);
      const isSet = getComputedStyle(layer).getPropertyValue("--dither-" + side);
      return hasCorners && (isSet || room.beside[index] >= CORNER_ROOM);
    });
    setLength(layer, "closing", room.end);
    if (closing) {
      const box = closing.getBoundingClientRect();
      const insets = [room.fixed[0] - box.left, room.fixed[1] - room.width + box.right];
      closing.style.cssText = "";
      ["start", "end"].forEach((name, index) => {
        if (!room.fixed[index] || insets[index] < -TEXT_GAP) return;
        setLength(closing, name, insets[index] + TEXT_GAP);
        setLength(closing, "fade", 72);
      });
    }
  } else for (const side of ["left", "right"]) setLength(layer, side, 0);
  dataset.corners = corners.join(" ");
  [column, closing?.parentNode].forEach(watch);
  noteImages();
};
const resizes = new ResizeObserver(measure);

/** Show a picture. `data-background` follows once its images have decoded. */
const show = (page, beforeSwap) => {
  dataset.picture = page.background + page.variant;
  return settle(beforeSwap);
};

const settle = (beforeSwap) =>
  holdImages(() => {
    beforeSwap?.();
    dataset.background = dataset.picture.split(".")[0];
    announce();
  });

/** Themes also change attributes as the reader scrolls, so this first asks what is cheap. */
let scheme;
const onScheme = () => {
  const now = getComputedStyle(layer).getPropertyValue("--_scheme");
  if (now !== scheme) settle();
  scheme = now;
};

const address = () => location.pathname + location.search + select("meta[name=dither]")?.content;
let opened;

/** Runs again whenever a theme may have swapped the page, or only its elements. */
const openPage = () => {
  adopted.addClosing?.();
  if (opened !== address()) {
    const page = (dither.page = readPage(adopted.positionOfAddress));
    if (!opened || layer.hidden) dataset.background = page.background || "";
    opened = address();
    layer.hidden = page.hidden;
    dataset.layout = page.layout;
    if (page.background) show(page);
    announce();
  }
  for (const element of watched) {
    if (!element.isConnected && watched.delete(element)) resizes.unobserve(element);
  }
  resizes.unobserve(document.body);
  resizes.observe(document.body); // which measures before the next paint
};

/** Tell the stylesheet the size of a device pixel, now and after each zoom. */
const watchScale = () => {
  root.style.setProperty("--_scale", devicePixelRatio);
  const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
  query.addEventListener("change", watchScale, { once: true });
};

const loading = {};
const load = (name) =>
  (loading[name] ||= new Promise((onload) => {
    const src = new URL(name + base.search, base);
    layer.append(Object.assign(document.createElement("script"), { src, onload }));
  }));

// What the other scripts use. The layer fires "dither" whenever the page or the picture changes.
const dither = (layer.dither = { base, rotation: SITE.rotation, show, load });

const whenParsed = () => {
  delete dataset.waiting;
  openPage();
  // The theme may have swapped the page: Material announces it, and a new head gives it away sooner.
  window.document$?.subscribe(openPage);
  new MutationObserver(openPage).observe(document.head, { childList: true });
  // Schemes hang on attributes of html and body, or on the system's preference.
  for (const element of [root, document.body]) {
    new MutationObserver(onScheme).observe(element, { attributes: true });
  }
  matchMedia("(prefers-color-scheme:dark)").addEventListener("change", onScheme);
};

// What moves waits until the page has loaded, and then for a page on which it could run.
const loadExtras = () => {
  const { motion, hidden } = dither.page;
  if (hidden) return;
  if (SITE.cycles) load("interval.js");
  if (motion ? motion === "true" : SITE.moving.includes(dataset.background)) load("motion.js");
};

dataset.live = "";
watchScale();
openPage();
if (document.readyState === "loading") {
  // A script that came over the network means a first visit, with no image in the cache either.
  if (performance.getEntriesByName(base)[0]?.transferSize > 1000) dataset.waiting = "";
  document.addEventListener("DOMContentLoaded", whenParsed);
} else whenParsed();
addEventListener("resize", measure);
addEventListener("load", () => {
  measure();
  layer.addEventListener("dither", loadExtras);
  loadExtras();
});
