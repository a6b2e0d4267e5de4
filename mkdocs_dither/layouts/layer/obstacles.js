// Finds what the art must keep clear of, however the page is scrolled.
import { root } from "./dom.js";

const isWorthVisiting = (node) => {
  if (node instanceof Element) return !node.matches(".dither,.dither-closing,.dither-pause");
  return node instanceof Text && node.data.trim();
};

/**
 * Calls `avoid(box, drop, pinning, isOpaque)` for each text, picture and opaque block, but looks
 * into no box that `isAway`. `drop` is how much lower in the window the box can ever stand, and
 * `pinning` is "fixed" or "sticky" if it stands in an element with that position. It searches `nodes`.
 */
export const eachObstacle = (column, isAway, avoid, nodes = document.body.childNodes) => {
  const width = root.clientWidth;
  const range = new Range();
  const visit = (node, drop, pinning) => {
    if (!isWorthVisiting(node)) return;
    const isWrapper = node.contains(column);
    let box, isOpaque;
    if (!isWrapper) {
      range.selectNode(node);
      box = range.getBoundingClientRect(); // an element's takes in all of its text
      if (isAway(box)) return;
    }
    if (node instanceof Element) {
      const style = getComputedStyle(node);
      const { position } = style;
      // What is clear and in the flow may yet fade in. A pinned menu or dialog brings its own ground.
      const isFolded = (pinning || position === "fixed") && style.opacity === "0";
      if (isFolded || style.display === "none" || style.visibility !== "visible") return;
      box = node.getBoundingClientRect();
      if (position === "fixed" || (position === "sticky" && !pinning)) {
        pinning = position;
        const restingTop = node.parentNode.getBoundingClientRect().top + scrollY;
        drop = position === "fixed" ? 0 : Math.max(0, restingTop - box.top);
      }
      isOpaque = style.backgroundColor.startsWith("rgb(");
      const unseen = node.scrollHeight - node.clientHeight;
      const scrolls = style.overflow !== "visible" && (unseen || node.scrollWidth > node.clientWidth);
      const isWhole = isOpaque || scrolls || node.matches("img,svg,video,canvas,iframe,input");
      if (isWrapper || !isWhole) {
        for (const child of node.childNodes) visit(child, drop, pinning);
        return;
      }
      // A theme's script may yet let it grow to the height of its content, as Material's does.
      drop += unseen;
    }
    if (box.width > 1 && box.right > 0 && box.left < width) avoid(box, drop, pinning, isOpaque);
  };
  for (const node of nodes) visit(node, scrollY);
};
