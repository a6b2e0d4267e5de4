// Finds what the art must keep clear of, however the page is scrolled.
/* global root, body */
/* exported eachObstacle, setLength, measurers */

// Each layout's script adds one. They take the layer, the theme's text column and `watch`.
const measurers = [];

const setLength = (element, name, pixels) => element.style.setProperty("--_" + name, pixels + "px");

/**
 * Calls `avoid(box, drop, pinning, isOpaque)` for each text, picture and opaque block that reaches
 * past `free`, the widths that are so far clear on the left and right. `drop` is how much lower in
 * the window the box can ever stand. `watch` gets each list that may grow by itself, as a menu does.
 */
const eachObstacle = (article, free, avoid, watch) => {
  const width = root.clientWidth;
  const range = new Range();
  const visit = (node, drop, pinning) => {
    if (node.matches?.(".dither,.dither-pause") ?? (node.nodeType !== 3 || !node.data.trim())) return;
    range.selectNode(node);
    let box = range.getBoundingClientRect(); // an element's takes in all of its text
    let isOpaque;
    // Fixed text may cross the closing landscape, however far it is from the corners.
    if (pinning !== "fixed" && box.left >= free[0] && width - box.right >= free[1]) return;
    if (node.matches) {
      const { position, opacity, visibility, overflow, backgroundColor } = getComputedStyle(node);
      // What is clear and in the flow may yet fade in. A pinned menu or dialog brings its own ground.
      const isFolded = !+opacity && (pinning || position === "fixed");
      if (isFolded || visibility !== "visible") return;
      box = node.getBoundingClientRect();
      if (position === "fixed" || (position === "sticky" && !pinning)) {
        pinning = position;
        const restingTop = node.parentNode.getBoundingClientRect().top + scrollY;
        drop = position === "fixed" ? 0 : Math.max(0, restingTop - box.top);
        node.querySelectorAll(":is(nav,ul):not(li *)").forEach(watch);
      }
      isOpaque = backgroundColor.startsWith("rgb(");
      const unseen = node.scrollHeight - node.clientHeight;
      const scrolls = unseen || node.scrollWidth > node.clientWidth;
      const isWhole =
        isOpaque || (scrolls && overflow !== "visible") || node.matches("img,svg,video,canvas,iframe,input");
      if (!isWhole || node.contains(article)) {
        return node.childNodes.forEach((child) => visit(child, drop, pinning));
      }
      // A theme's script may yet let it grow to the height of its content, as Material's does.
      drop += unseen;
    }
    if (box.width > 1 && box.right > 0 && box.left < width) avoid(box, drop, pinning, isOpaque);
  };
  body.childNodes.forEach((child) => visit(child, scrollY));
};
