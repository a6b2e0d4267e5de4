// The frame that shows the user's page: its size, its colour scheme, its scroll and its links.

const WIDTHS = { desktop: 1280, phone: 390 }; // CSS px; a wider stage widens the desktop
const LEAST_HEIGHT = 620; // CSS px; a lower stage shrinks the page, so that a hero fits
const LAND_HEIGHT = 120; // CSS px, about, at the foot of a hero or a landscape
const LOAD_MS = 1500; // the longest wait for a page's fonts and images, which may be far away
const STYLESHEET = 'link[rel="stylesheet"][href*="assets/dither"]';

const stage = document.getElementById("stage");
let frame, schemes = [], screen, mode, latestTurn = 0;

/** The page tells the preview of what the user does in it. */
export const listeners = { onLink() {}, onMode() {} };

const fit = (each) => {
  const { clientWidth, clientHeight } = stage;
  const scale = Math.min(1, clientWidth / WIDTHS[screen], clientHeight / LEAST_HEIGHT);
  const width = screen === "phone" ? WIDTHS.phone : clientWidth / scale;
  each.style.transform = `scale(${scale})`;
  Object.assign(each.style, { width: `${width}px`, height: `${clientHeight / scale}px` });
};
new ResizeObserver(() => frame && fit(frame)).observe(stage);

/** Gives the scheme that the page is in. One with no condition holds where no other does. */
const schemeOf = (page) => {
  const holds = ({ selector, media }) => page.body.matches(selector) && page.defaultView.matchMedia(media).matches;
  const holding = schemes.filter(holds);
  return holding.findLast(({ selector, media }) => selector !== "body" || media) ?? holding[0];
};

/** Sets or clears what a selector tests on one element, such as `html.dark` or `body[data-theme="dark"]`. */
const setSwitch = (page, [, tag, tests], isOn) => {
  const element = page.querySelector(tag);
  for (const [, word, name, value] of tests.matchAll(/\.([\w-]+)|\[([\w-]+)(?:="(.*?)")?\]/g)) {
    if (word) element.classList.toggle(word, isOn);
    else if (isOn) element.setAttribute(name, value ?? "");
    else element.removeAttribute(name);
  }
};

/** Every theme has a switch of its own, so this tries each that the schemes' selectors mention. */
const applyMode = (each) => {
  const page = each.contentDocument;
  each.style.colorScheme = mode; // which the page then takes for the system's
  if (!page?.body || (schemeOf(page)?.mode ?? mode) === mode) return;
  const selectors = schemes.map((scheme) => scheme.selector).join();
  const switches = [...selectors.matchAll(/(html|body)((?:\.[\w-]+|\[.*?\])+)/g)];
  for (const tried of [...switches, null]) {
    for (const other of switches) setSwitch(page, other, false);
    if (tried) setSwitch(page, tried, true);
    if (schemeOf(page)?.mode === mode) break;
  }
  // An entry of Material's palette also has colours of its own, and an icon for the toggle.
  const entries = [...page.querySelectorAll("input[data-md-color-scheme]")];
  entries.findLast(({ dataset }) => dataset.mdColorScheme === schemeOf(page)?.name)?.click();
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
    const showing = schemeOf(page)?.mode ?? mode;
    if (showing !== mode) listeners.onMode(showing);
  });
  for (const element of [page.documentElement, page.body]) toggles.observe(element, { attributes: true });
  // A form or a script may still lead elsewhere.
  each.onload = () => {
    if (each.contentDocument && each.contentDocument !== page) listeners.onLink(new URL(each.contentWindow.location));
  };
};

/** Scrolls to the hero or the closing landscape, if the change would otherwise go unseen. */
const revealArt = (page) => {
  const places = [...page.querySelectorAll(".dither-hero, .dither-closing")];
  const showsItsLand = (place) => {
    const { bottom } = place.getBoundingClientRect();
    return bottom > LAND_HEIGHT && bottom < page.defaultView.innerHeight + LAND_HEIGHT / 2;
  };
  if (page.querySelector('.dither[data-layout="wallpaper"]') || places.some(showsItsLand)) return;
  places[0]?.scrollIntoView({ block: "end", behavior: "instant" });
};

/** Waits for the art, so that the swap never shows a page without it. */
const picturesInView = (page) => {
  const isInView = ({ top, bottom }) => bottom > 0 && top < page.defaultView.innerHeight;
  const plates = [...page.querySelectorAll(".dither-plate")].filter((each) => isInView(each.getBoundingClientRect()));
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
  url.searchParams.set("dither", drawn.drawing ?? "");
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
  if (page && page.location.pathname !== url.pathname && !drawn.drawing) listeners.onLink(new URL(page.location));
};

/** Gives the page on show the stylesheet of a fuller drawing of itself, and leaves all else as it is. */
export const restyle = async (drawn) => {
  const old = frame?.contentDocument?.querySelector(STYLESHEET);
  if (!old) return;
  const parser = new frame.contentWindow.DOMParser(); // the preview's own would refuse inline styles
  const html = await (await fetch(`${drawn.address}?dither=${drawn.drawing}`)).text();
  const link = parser.parseFromString(html, "text/html").querySelector(STYLESHEET);
  const url = new URL(link.getAttribute("href"), old.baseURI);
  url.searchParams.set("dither", drawn.drawing);
  link.href = url;
  link.onload = () => old.remove();
  old.after(link);
};
