// The sample page: a frame for each mode, which scroll together, and the facts under them.
/* exported byId, all, prepareMockup, scrollToPart */
"use strict";

const ENOUGH_CONTRAST = 4.5;

const byId = (id) => document.getElementById(id);
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Appends a frame or a stylesheet, and resolves when it has loaded or failed. */
const load = (parent, element) =>
  new Promise((done) => parent.append(Object.assign(element, { onload: done, onerror: done })));

let fromEnd = 0; // px that the frames are scrolled short of their end; infinite at the top

const scrollRange = ({ contentDocument }) =>
  contentDocument.documentElement.scrollHeight - contentDocument.documentElement.clientHeight;

const place = (frame) => {
  const root = frame.contentDocument.documentElement;
  root.style.setProperty("--cropped", `${frame.clientHeight - byId("stage").clientHeight}px`);
  root.scrollTop = Math.max(0, scrollRange(frame) - fromEnd);
  frame.placedAt = root.scrollTop;
};

const placeAll = () => all("#stage iframe[data-kind]").forEach(place);
addEventListener("resize", placeAll);

const scrollToPart = (part) => {
  fromEnd = part === "end" ? 0 : Infinity;
  placeAll();
};

const followScroll = (frame) => {
  const { scrollY } = frame.contentWindow;
  if (scrollY === frame.placedAt || frame.matches(".loading")) return;
  fromEnd = scrollRange(frame) - (frame.placedAt = scrollY);
  for (const other of all("#stage iframe[data-kind]")) if (other !== frame) place(other);
  dispatchEvent(new CustomEvent("scrolled", { detail: fromEnd < scrollY ? "end" : "top" }));
};

const openFrame = async (half, mockup, kind) => {
  const { mode } = half.dataset;
  const properties = { title: `Sample page, ${mode}`, className: "loading", tabIndex: -1 };
  const frame = create("iframe", { src: `${mockup.folder}${mode}.html`, ...properties });
  await load(half, frame);
  frame.dataset.kind = kind;
  frame.contentWindow.onscroll = () => followScroll(frame);
  frame.contentWindow.onclick = (event) => event.preventDefault(); // a link would add to the history
  place(frame);
  return frame;
};

/** Resolves to a function that shows it. A new stylesheet costs far less than a new frame. */
const prepareHalf = async (half, mockup, kind) => {
  const worn = all("iframe:not(.loading)", half).find((frame) => frame.dataset.kind === kind);
  const frame = worn ?? (await openFrame(half, mockup, kind));
  const { contentDocument: page, contentWindow: view } = frame;
  const sheet = create("link", { rel: "stylesheet", href: `${mockup.assets}dither.css`, media: "not all" });
  sheet.fetchPriority = "high";
  const decode = (name) => Object.assign(new view.Image(), { src: mockup.assets + name }).decode();
  // Not in the head, where any change makes the loader measure the page again.
  await Promise.allSettled([worn && load(page.body, sheet), ...mockup.facts[half.dataset.mode].images.map(decode)]);
  return (isWanted) => {
    if (!isWanted) return (worn ? sheet : frame).remove();
    if (worn) page.querySelector("link[href*='dither.css']").remove();
    sheet.media = "all";
    for (const other of all("iframe:not(.loading)", half)) if (other !== frame) other.remove();
    frame.classList.remove("loading");
  };
};

// Rounded down, so that 4.49 does not pass for 4.5.
const ratio = (value) => `${(Math.floor(value * 10) / 10).toFixed(1)}:1`;

const figure = (value, label) => {
  const item = create("span");
  item.append(create("b", { textContent: value }), ` ${label} `);
  return item;
};

const showFacts = (list, { weights, contrast }) => {
  const sizes = Object.entries(weights).map(([name, bytes]) => figure(`${(bytes / 1000).toFixed(1)} kB`, name));
  list.querySelector(".weights").replaceChildren(...(sizes.length ? sizes : ["none"]));
  const isLow = contrast.worst < Math.min(ENOUGH_CONTRAST, contrast.bare); // and the art is to blame
  const worst = figure(ratio(contrast.worst), `${contrast.role}${isLow ? `, under ${ENOUGH_CONTRAST}` : ""}`);
  worst.classList.toggle("low", isLow);
  const bare = contrast.worst === contrast.bare ? "the same" : ratio(contrast.bare);
  list.querySelector(".contrast").replaceChildren(worst, figure(bare, "without art"));
};

/**
 * Loads a mockup out of sight, and resolves to a function that shows it or throws it away.
 * Mockups of one `kind` differ only in their stylesheets.
 */
const prepareMockup = async (mockup, kind) => {
  const { facts } = mockup;
  const halves = all("#stage .half").filter((half) => half.dataset.mode in facts);
  const swaps = await Promise.all(halves.map((half) => prepareHalf(half, mockup, kind)));
  return (isWanted) => {
    for (const swap of swaps) swap(isWanted);
    if (!isWanted) return;
    for (const part of all("#stage .half, #facts dl")) part.hidden = !(part.dataset.mode in facts);
    for (const frame of all("#stage [hidden] iframe:not(.loading)")) frame.remove();
    for (const list of all("#facts dl:not([hidden])")) showFacts(list, facts[list.dataset.mode]);
    placeAll();
  };
};
