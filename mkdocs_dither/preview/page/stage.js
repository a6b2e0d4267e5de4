// Shows the sample page in a frame for each mode, which scroll together, and the facts under them.

export const byId = (id) => document.getElementById(id);
export const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Appends a frame or a stylesheet, and resolves when it has loaded or failed. */
const load = (parent, element) =>
  new Promise((done) => parent.append(Object.assign(element, { onload: done, onerror: done })));

let fromEnd = 0; // px that the frames are scrolled short of their end; infinite at the top

const frames = () => all("#stage iframe[data-kind]");
const scrollRange = ({ contentDocument, clientHeight }) => contentDocument.documentElement.scrollHeight - clientHeight;

const place = (frame) => {
  frame.contentWindow.scrollTo(0, Math.max(0, scrollRange(frame) - fromEnd));
  frame.placedAt = frame.contentWindow.scrollY;
};

export const scrollToPart = (part) => {
  fromEnd = part === "end" ? 0 : Infinity;
  frames().forEach(place);
};

const followScroll = (frame) => {
  const { scrollY } = frame.contentWindow;
  if (scrollY === frame.placedAt || frame.matches(".loading")) return;
  fromEnd = scrollRange(frame) - (frame.placedAt = scrollY);
  for (const other of frames()) if (other !== frame) place(other);
};

const openFrame = async (half, mockup, kind) => {
  const { mode } = half.dataset;
  const properties = { title: `Sample page, ${mode}`, className: "loading", tabIndex: -1 };
  const frame = create("iframe", { src: `${mockup.folder}${mode}.html`, ...properties });
  await load(half, frame);
  frame.dataset.kind = kind;
  frame.contentWindow.onscroll = () => followScroll(frame);
  frame.contentWindow.onresize = () => place(frame);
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
  await Promise.allSettled([worn && load(page.body, sheet), ...mockup.images[half.dataset.mode].map(decode)]);
  return (isWanted) => {
    if (!isWanted) return (worn ? sheet : frame).remove();
    if (worn) page.querySelector("link[href*='dither.css']").remove();
    sheet.media = "all";
    for (const other of all("iframe:not(.loading)", half)) if (other !== frame) other.remove();
    frame.classList.remove("loading");
  };
};

/**
 * Loads a mockup out of sight, and resolves to a function that shows it or throws it away.
 * Mockups of one `kind` differ only in their stylesheets.
 */
export const prepareMockup = async (mockup, kind) => {
  const halves = all("#stage .half").filter((half) => half.dataset.mode in mockup.images);
  const swaps = await Promise.all(halves.map((half) => prepareHalf(half, mockup, kind)));
  return (isWanted) => {
    for (const swap of swaps) swap(isWanted);
    if (!isWanted) return;
    for (const half of all("#stage .half")) half.hidden = !halves.includes(half);
    for (const frame of all("#stage [hidden] iframe:not(.loading)")) frame.remove();
    byId("facts").innerHTML = mockup.facts;
    frames().forEach(place);
  };
};
