// The frame that shows the user's page: its size, its colour scheme, its scroll and its links.

const WIDTHS = { desktop: 1280, phone: 390 }; // CSS px; a wider stage widens the desktop
const LEAST_HEIGHT = 620; // CSS px; a lower stage shrinks the page, so that a hero fits
const LOAD_MS = 1500; // the longest wait for a page's fonts and images, which may be far away

const stage = document.getElementById("stage");
let frame, schemes = [], screen, mode, latestTurn = 0;

/** The page tells the preview of what the user does in it. */
export const listeners = { onLink() {}, onMode() {} };

/** `zoom`, unlike a transform, changes the page's pixel ratio, so its dots stay whole pixels. */
const fit = (each) => {
  const zoom = Math.min(1, stage.clientWidth / WIDTHS[screen], stage.clientHeight / LEAST_HEIGHT);
  Object.assign(each.style, { zoom, width: screen === "phone" ? `${WIDTHS.phone}px` : "100%" });
};
new ResizeObserver(() => frame && fit(frame)).observe(stage);

/** Sets or clears the classes and attributes that a scheme's selector tests on `html` and `body`. */
const setSwitches = (page, selector, isOn) => {
  const wanted = selector.replace(/:not\(.*/, "");
  for (const [, tag, tests] of wanted.matchAll(/(html|body)((?:\.[\w-]+|\[.*?\])+)/g)) {
    const element = page.querySelector(tag);
    for (const [, word, name, value] of tests.matchAll(/\.([\w-]+)|\[([\w-]+)(?:="(.*?)")?\]/g)) {
      if (word) element.classList.toggle(word, isOn);
      else if (isOn) element.setAttribute(name, value ?? "");
      else element.removeAttribute(name);
    }
  }
};

/** Gives the mode that the page is in. A scheme with no condition holds where no other does. */
const modeOf = (page) => {
  const holding = schemes.filter((each) => page.body.matches(each.selector) && page.defaultView.matchMedia(each.media).matches);
  return (holding.findLast((each) => each.selector !== "body" || each.media) ?? holding[0])?.mode;
};

const applyMode = (each) => {
  const page = each.contentDocument;
  each.style.colorScheme = mode; // which the page then takes for the system's
  const wanted = schemes.find((scheme) => scheme.mode === mode);
  if (!wanted || !page?.body || modeOf(page) === mode) return;
  for (const scheme of schemes) setSwitches(page, scheme.selector, false);
  setSwitches(page, wanted.selector, true);
  // An entry of Material's palette has colours of its own, and a toggle that must show its icon.
  const entries = [...page.querySelectorAll("input[data-md-color-scheme]")];
  const entry = entries.findLast(({ dataset }) => dataset.mdColorScheme === wanted.name);
  for (const key of entry ? ["mdColorPrimary", "mdColorAccent"] : []) page.body.dataset[key] = entry.dataset[key];
  entry?.click();
};

export const setView = (view) => {
  ({ screen, mode } = view);
  if (!frame) return;
  fit(frame);
  applyMode(frame);
};

/** Takes links to the site's other pages away from the theme, since each must be drawn first. */
const followLink = (event, siteUrl) => {
  const link = event.target.closest?.("a[href]");
  if (!link || !/^https?:/.test(link.href)) return;
  const url = new URL(link.href);
  const here = frame.contentWindow.location;
  const isOwn = url.origin === location.origin || (siteUrl && url.href.startsWith(siteUrl));
  if (!isOwn || /\.(?!html?$)[a-z]\w*$/i.test(url.pathname) || event.ctrlKey || event.metaKey) {
    link.target = "_blank";
    return;
  }
  if (url.hash && url.pathname === here.pathname && url.search === here.search) return;
  if (link.getAttribute("href") === "#") return; // it is a button
  event.preventDefault();
  event.stopImmediatePropagation();
  listeners.onLink(url);
};

const watch = (each, siteUrl) => {
  const page = each.contentDocument;
  each.contentWindow.addEventListener("click", (event) => followLink(event, siteUrl), true);
  // The theme's own toggle moves the preview's.
  const toggles = new MutationObserver(() => {
    if ((modeOf(page) ?? mode) !== mode) listeners.onMode(modeOf(page));
  });
  for (const element of [page.documentElement, page.body]) toggles.observe(element, { attributes: true });
  // A form or a script may still lead elsewhere.
  each.onload = () => {
    if (each.contentDocument && each.contentDocument !== page) listeners.onLink(new URL(each.contentWindow.location));
  };
};

/** Scrolls to the hero or the closing landscape, if the change would otherwise go unseen. */
const revealArt = (page) => {
  const places = [...page.querySelectorAll(".dither-hero .dither-plate, .dither-closing")];
  const isInView = (place) => {
    const { top, bottom, height } = place.getBoundingClientRect();
    return top + height / 2 < page.defaultView.innerHeight && bottom > height / 2;
  };
  if (page.querySelector('.dither[data-layout="wallpaper"]') || places.some(isInView)) return;
  places[0]?.scrollIntoView({ block: "nearest", behavior: "instant" });
};

/** Waits for the art, so that the swap never shows a page without it. */
const picturesInView = (page) => {
  const plates = [...page.querySelectorAll(".dither-plate")].filter((plate) => plate.checkVisibility());
  const styles = plates.flatMap((plate) => ["::before", "::after"].map((part) => getComputedStyle(plate, part)));
  const urls = styles.map((style) => style.backgroundImage).join().matchAll(/url\("(.*?)"\)/g);
  const decoded = [...urls].map(([, src]) => Object.assign(page.createElement("img"), { src }).decode());
  return Promise.allSettled(decoded);
};

const loaded = (each) =>
  new Promise((done) => {
    each.onload = done;
    const doneIfParsed = () => {
      const page = each.contentDocument;
      if (page?.readyState === "loading" || page?.URL === "about:blank") setTimeout(doneIfParsed, 50);
      else done();
    };
    setTimeout(doneIfParsed, LOAD_MS);
  });

/** Loads a drawn page behind the one on show, and swaps them. `suffix` is a link's query and anchor. */
export const show = async (drawn, suffix = null, revealsArt = false) => {
  const turn = ++latestTurn;
  const url = new URL(drawn.address + (suffix ?? ""), location);
  url.searchParams.set("dither", drawn.number);
  const next = Object.assign(document.createElement("iframe"), { title: "Your page", className: "loading" });
  schemes = drawn.schemes ?? [];
  next.src = url;
  next.style.colorScheme = mode;
  fit(next);
  stage.append(next);
  await loaded(next);
  const page = next.contentDocument;
  applyMode(next);
  if (page && frame?.dataset.address === drawn.address && suffix === null) {
    next.contentWindow.scrollTo({ top: frame.contentDocument?.scrollingElement.scrollTop, behavior: "instant" });
  }
  if (page && revealsArt) revealArt(page);
  if (page) await picturesInView(page);
  if (turn !== latestTurn) return next.remove();
  const hadFocus = document.activeElement === frame;
  frame?.remove();
  frame = next;
  frame.className = "";
  frame.dataset.address = drawn.address;
  if (hadFocus) frame.focus();
  if (page) watch(frame, drawn.site_url);
  // It was a redirect.
  if (page && page.location.pathname !== url.pathname && !drawn.number) listeners.onLink(new URL(page.location));
};
