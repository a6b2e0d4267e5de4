// The end of the page pushes a sticky sidebar up and out of the window. Near the closing landscape,
// this keeps each in its place, ends it at the land, and keeps its current entry in view. The loader
// fetches it as the reader nears the end.
import { all, select, setLength } from "../layer/dom.js";
import { layer } from "../layer/layer.js";
import { eachObstacle } from "../layer/obstacles.js";

// In a hydrated page, the application owns the sidebars.
const CLOSING = ".dither-closing:not([data-place=app])";
const revealed = new WeakMap(); // by sidebar: the entry that was last brought into view, and its room then

const stickyRound = (element) =>
  element && (getComputedStyle(element).position === "sticky" ? element : stickyRound(element.parentElement));

/** A sidebar runs on through a clear footer, unless that has something in its way. */
const floorUnder = (box, land) => {
  let floor = land;
  const isAway = ({ left, right }) => right < box.left || left > box.right;
  for (const footer of all(SITE.footers)) {
    const avoid = (obstacle, drop, pinning) => {
      if (!pinning) floor = Math.min(floor, footer.getBoundingClientRect().top);
    };
    eachObstacle(null, isAway, avoid, [footer]);
  }
  return floor;
};

/** Measures a sidebar as the theme has it. Gives nothing if it does not stick, or is far from the land. */
const measureSidebar = (sidebar, land) => {
  const sticky = stickyRound(sidebar);
  const box = sidebar.getBoundingClientRect();
  if (!sticky || !box.width || box.width > innerWidth / 2) return null;
  const holder = sticky.parentNode;
  const end = holder.getBoundingClientRect().bottom;

  const isBesideLand = land < end - 1;
  if (end >= innerHeight || isBesideLand) return null;

  // If the page's end has pushed it above the place where it sticks, it comes back down.
  const pushed = Math.max(0, parseFloat(getComputedStyle(sticky).top) - sticky.getBoundingClientRect().top || 0);
  const room = Math.min(floorUnder(box, land), innerHeight) - box.top - pushed;
  return { sidebar, sticky, holder, room, height: getComputedStyle(holder).height };
};

/** Scrolls to the current entry, unless that was done already and the reader may have scrolled away. */
const reveal = ({ sidebar, room }) => {
  const lastShown = (selector) => [...sidebar.querySelectorAll(selector)].findLast((each) => each.checkVisibility());
  const entry = lastShown(SITE.current);
  const before = revealed.get(sidebar);
  if (!entry || (before?.entry === entry && before.room === room)) return;
  revealed.set(sidebar, { entry, room });

  const start = sidebar.getBoundingClientRect().top - sidebar.scrollTop; // of its content
  const offset = entry.getBoundingClientRect().top - start;
  const showsEveryLink = lastShown("a")?.getBoundingClientRect().bottom - start <= room;
  // The entry keeps clear of a title that sticks to the top, and of a fade at the foot.
  const nearest = Math.min(offset - 40, Math.max(sidebar.scrollTop, offset + 64 - room));
  sidebar.scrollTo({ top: showsEveryLink ? 0 : nearest, behavior: "instant" });
};

let fitted = [];

const fitSidebars = () => {
  const scrolled = all(SITE.sidebars).map((sidebar) => [sidebar, sidebar.scrollTop]);
  for (const { sidebar, sticky, holder } of fitted) {
    delete sidebar.dataset.ditherFits;
    sticky.style.marginBottom = "";
    holder.style.minHeight = "";
  }
  const land = select(CLOSING)?.getBoundingClientRect();
  const wasFitted = fitted.length;
  fitted = land?.height ? scrolled.map(([sidebar]) => measureSidebar(sidebar, land.top)).filter(Boolean) : [];
  for (const { sidebar, sticky, holder, room, height } of fitted) {
    sidebar.dataset.ditherFits = "";
    setLength(sidebar, "--_room", Math.max(0, room));
    // It may now reach below its holder, whose height must stay as it was.
    sticky.style.marginBottom = "-100vh";
    holder.style.minHeight = height;
  }
  if (!wasFitted && !fitted.length) return;
  for (const [sidebar, top] of scrolled) sidebar.scrollTo({ top, behavior: "instant" });
  fitted.forEach(reveal);
};

// A theme marks the current heading some time after a scroll.
const marks = new MutationObserver(fitSidebars);

const nearEnd = new IntersectionObserver(
  (entries) => {
    marks.disconnect();
    removeEventListener("scroll", fitSidebars);
    fitSidebars();
    if (!entries.at(-1).isIntersecting) return;
    addEventListener("scroll", fitSidebars);
    const options = { subtree: true, attributeFilter: ["class", "data-active"] };
    for (const sidebar of all(SITE.sidebars)) marks.observe(sidebar, options);
  },
  { rootMargin: "75%" },
);

const watchEnd = () => {
  nearEnd.disconnect();
  // Where a page has no land, any element will do to bring one more call.
  nearEnd.observe(select(CLOSING) || layer);
};

watchEnd();
layer.addEventListener("dither", watchEnd);
addEventListener("resize", watchEnd);
// A block that opens or closes moves the land without a scroll.
new ResizeObserver(watchEnd).observe(document.body);
