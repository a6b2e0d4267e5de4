// Which picture a page shows: its own, the rotation's, or the one that the address asks for.
/* exported base, root, body, layer, select, all, readPage, remember */

const VISIT_MS = 18e5; // a visit ends half an hour after its last page

const { documentElement: root, body } = document;
const select = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const layer = select("body>.dither");
// Read once: instant navigation moves the page under a relative address.
const base = new URL(document.currentScript.src);

/** Keeps a value for this visit, in all of its tabs; where storage is blocked, for this document. */
const memory = {};
const remember = (name, change) => {
  const key = `dither ${name} ${base.pathname}`;
  let value;
  try {
    const [shared, time] = String(localStorage[key]).split(",");
    const before = time && +(Date.now() - time < VISIT_MS ? shared : sessionStorage[key]);
    value = change(before);
    if (value || before) [localStorage[key], sessionStorage[key]] = [[value, Date.now()], value];
  } catch {
    value ??= change(memory[name]);
  }
  return (memory[name] = value);
};

/** Reads what a page asks for in its meta element, which an exported page lacks. */
const readPage = (summary = "shows=?") => {
  const { rotation, others, layout } = SITE;
  const page = { variant: "", layout, ...Object.fromEntries(new URLSearchParams(summary)) };
  const isKnown = (name) => [...rotation, ...others].includes(name);
  const forced = new URLSearchParams(location.search).get("bg")?.toLowerCase();
  const isOff = remember("off", (was) => (isKnown(forced) ? 0 : +(forced === "none") || was));

  let background = page.shows;
  let pinned = page.background;
  if (isKnown(forced)) {
    background = pinned = forced;
  } else if (background && !(pinned && isKnown(background))) {
    // A page that --dirty has left alone may name a background that is gone.
    const index = SITE.position?.() ?? Math.max(0, rotation.indexOf(background));
    background = rotation[index % rotation.length];
  }
  return { ...page, background, pinned, hidden: !page.shows || isOff };
};
