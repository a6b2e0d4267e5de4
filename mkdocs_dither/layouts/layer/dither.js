// The loader. CSS alone shows a page's background; this only changes which one, and refines the
// measurements that CSS has to guess. It runs inside the layer before the plates are parsed, so
// the browser never fetches an image that it will not show.
"use strict";

const script = document.currentScript;
const select = (selector) => document.querySelector(selector);
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
const { rotate, rotation } = SITE;

let layer = script.parentNode;
if (layer.className !== "dither") {
  // An exported site has no markup of ours.
  layer = create("div", { className: "dither", ariaHidden: "true" });
  for (const className of ["dither-calm", "dither-vivid"]) layer.append(create("i", { className }));
  document.body.append(layer);
}
const base = script.src; // read once: instant navigation moves the page under a relative URL

/** For a page that names no background that we have: it is exported, or older than the list. */
const positionOfAddress = () => {
  const path = location.pathname;
  // The section is the first folder that the page does not share with this script.
  const section = path.split("/").find((part, depth) => part !== base.split("/")[depth + 2]);
  const key = { page: path, section }[rotate] || "";
  return [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt()) % 65521, 0);
};

/** A counter for this browser session. Where storage is blocked it lasts for this document. */
let counter = 1 + Math.floor(Math.random() * rotation.length);
const count = (step) => {
  try {
    const key = "dither " + base;
    sessionStorage[key] = counter = (+sessionStorage[key] || counter) + step;
  } catch {
    counter += step;
  }
  return counter;
};

/** What this page asks for. Instant navigation replaces the meta element, but not the layer. */
const readPage = () => {
  const meta = select("meta[name=dither]");
  const asked = Object.fromEntries(new URLSearchParams(meta ? meta.content : "shows=?"));
  let background = asked.shows;
  const forced = new URLSearchParams(location.search).get("bg")?.toLowerCase();
  const known = (name) => [...rotation, ...SITE.others].includes(name);
  const hidden = !background;
  let pinned = asked.background;

  if (known(forced)) {
    background = forced;
    pinned = true;
  } else if (!hidden && !(pinned && known(background))) {
    let index = rotation.indexOf(background);
    if (rotate === "load" || rotate === "visit") index = count(+(rotate === "load"));
    else if (index < 0) index = positionOfAddress();
    background = rotation[index % rotation.length];
  }
  return { variant: "", ...asked, background, hidden, pinned };
};

const dress = ({ dataset }, { background, variant }) =>
  Object.assign(dataset, { background, picture: background + variant });

/** Show the page's picture once its image has decoded. */
let latest;
const show = async (page, beforeSwap) => {
  latest = page;
  // The stylesheet knows the URL, so ask it through a stand-in that is never displayed.
  const ghost = create("div", { className: "dither-ghost", hidden: true });
  dress(layer.appendChild(ghost), page);
  const style = getComputedStyle(ghost.appendChild(create("i")), "::before");
  const src = style.backgroundImage.slice(5, -2);
  ghost.remove();
  // If the image fails, the gradient shows.
  await create("img", { src }).decode().catch(() => {});
  if (latest === page) {
    beforeSwap?.();
    dress(layer, page);
    announce();
  }
};

const announce = () => layer.dispatchEvent(new Event("dither"));

const setLength = (name, pixels) => layer.style.setProperty("--_" + name, pixels + "px");

/** Vivid inks keep clear of the text column, wherever a site's CSS or scripts have put it. */
let column;
const measurer = new ResizeObserver(() => {
  const box = column?.getBoundingClientRect();
  setLength("left", box?.width ? box.left : 0);
  setLength("right", box?.width ? layer.clientWidth - box.right : 0);
});

const openPage = (first) => {
  const page = (dither.page = latest = readPage());
  const hero = Boolean(page.hero);
  layer.toggleAttribute("data-hero", hero);
  if (hero) load("hero.js");
  if (!page.hidden) {
    // With nothing on show there is nothing to wait for.
    if (first || layer.hidden) dress(layer, page);
    else show(page);
  }
  layer.hidden = page.hidden;
  column = SITE.column ? select(SITE.column) : null;
  measurer.disconnect();
  for (const element of [layer, column]) if (element) measurer.observe(element);
  announce();
};

/** Tell the stylesheet the size of a device pixel, now and after each zoom. */
const watchScale = () => {
  layer.style.setProperty("--_scale", devicePixelRatio);
  const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
  query.addEventListener("change", watchScale, { once: true });
};

const loading = {};
const load = (name) =>
  (loading[name] ||= new Promise((onload) => {
    layer.append(create("script", { src: new URL(name, base), onload }));
  }));

// What the other scripts use. The layer fires "dither" whenever the page or the picture changes.
const dither = (layer.dither = { base, rotation, show, load, setLength });

watchScale();
openPage(true);
// Material announces each page that it swaps in, and the current one on subscription.
const address = () => location.pathname + location.search;
let opened = address();
window.document$?.subscribe(() => {
  if (opened === address()) return;
  opened = address();
  openPage();
});

// What moves waits until the page has loaded, and then for a page on which it could run.
const loadExtras = () => {
  const { motion, hidden } = dither.page;
  if (hidden) return;
  if (SITE.cycles) load("interval.js");
  const movesByDefault = SITE.moving.includes(layer.dataset.background);
  if (motion ? motion === "true" : movesByDefault) load("motion.js");
};
addEventListener("load", () => {
  layer.addEventListener("dither", loadExtras);
  loadExtras();
});
