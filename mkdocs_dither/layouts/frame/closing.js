// Keeps the closing landscape from text that is fixed to the window, and sidebars from the land.
import { root, select, setLength } from "../layer/dom.js";
import { load } from "../layer/loading.js";
import { measurers, remeasure } from "../layer/measuring.js";
import { eachObstacle } from "../layer/obstacles.js";

// Other browsers draw what nears the window by themselves, but WebKit waits until it is in view.
const nearing = new IntersectionObserver(
  (entries) => {
    const { isIntersecting, target } = entries.at(-1);
    if (!isIntersecting) return;
    target.style.contentVisibility = "visible";
    remeasure();
  },
  { rootMargin: "150%" },
);

measurers.push((column) => {
  const strip = select(".dither-strip");
  if (!strip) return;
  const closing = strip.parentNode;
  nearing.observe(closing);
  // Nothing is measured until it is near enough to be drawn.
  if (!strip.checkVisibility({ contentVisibilityAuto: true })) return;
  // No theme has a sidebar beside its text in a narrower window.
  if (SITE.hasSidebars && innerWidth >= 768) load("sidebars.js");

  const { top, left, width } = closing.getBoundingClientRect();
  const middle = left + width / 2;
  const highest = top + scrollY + innerHeight - root.scrollHeight; // that it ever stands in the window
  let clear = root.clientWidth; // px either way from its middle
  const isAway = (box) => box.bottom <= highest || box.top > innerHeight;
  eachObstacle(column || closing, isAway, (box, drop, pinning, isOpaque) => {
    if (pinning === "fixed" && !isOpaque) {
      clear = Math.min(clear, Math.max(box.left - middle, middle - box.right));
    }
  });
  setLength(closing, "--_clear", clear);
});
