// Which picture a page shows: its own, the rotation's, or the one that the address asks for.
import { remember } from "./visit.js";

// Gives a page's place in the rotation. A page that --dirty has left alone may name a background that is gone.
let findPosition = (background) => Math.max(0, SITE.rotation.indexOf(background));

/** Has the browser decide the rotation, in place of the build. */
export const rotateBy = (find) => {
  findPosition = find;
};

// What the page in view asks for, as `readPage` last found it.
export let page;

const isKnown = (name) => SITE.rotation.includes(name) || SITE.others.includes(name);

/** Reads what a page asks for in its meta element. An exported page has none, and shows any picture. */
export const readPage = (summary = "shows=?") => {
  page = { variant: "", layout: SITE.layout, ...Object.fromEntries(new URLSearchParams(summary)) };
  const forced = new URLSearchParams(location.search).get("bg")?.toLowerCase();
  // ?bg=none lasts until an address names a background.
  const isOff = remember("off", (was) => {
    if (isKnown(forced)) return 0;
    return forced === "none" ? 1 : was;
  });

  page.hidden = !page.shows || isOff > 0;
  page.pinned = page.background;
  page.background = page.shows;
  if (isKnown(forced)) {
    page.pinned = forced;
    page.background = forced;
  } else if (page.shows && !(page.pinned && isKnown(page.shows))) {
    page.background = SITE.rotation[findPosition(page.shows) % SITE.rotation.length];
  }
};
