// Measures how much of each side of the window no text can reach, however the page is scrolled.
/* exported measureRoom */

const CORNER_HEIGHT = 210; // px, from the window's lower edge to clear air above the highest peak
const MOST_ROOM = 500; // px; a corner needs no more

/**
 * Returns the free widths on the left and right: `beside` all text, and beside the text that is
 * `fixed` to the window. `end` is the closing landscape's top in the window; it is infinite for the
 * wallpaper, which fills the window to the page's end. `watch` is called with each element whose growth could change them.
 */
const measureRoom = (article, end, watch) => {
  const { clientWidth: width, clientHeight, scrollHeight } = document.documentElement;
  const height = Math.min(clientHeight, innerHeight);
  const range = new Range();
  const isFrame = end < Infinity;
  const most = isFrame ? MOST_ROOM : width;
  const beside = [most, most];
  const fixed = [0, 0]; // here, how far in from each side such text reaches
  const top = isFrame ? height - CORNER_HEIGHT : 0;
  const closingAtRest = end + scrollY - (scrollHeight - height);

  /** `drop` is how much lower in the window the box can ever stand than it does now. */
  const avoid = ({ left, right, bottom }, drop, isFixed) => {
    if (right <= 0 || left >= width) return;
    const gaps = [left, width - right];
    if (bottom + drop > top) gaps.forEach((gap, side) => (beside[side] = Math.min(beside[side], gap)));
    const near = +(gaps[1] < gaps[0]);
    if (isFixed && bottom > closingAtRest) fixed[near] = Math.max(fixed[near], width - gaps[1 - near]);
  };

  const visit = (node, drop, pinning) => {
    const isText = node.nodeType === 3;
    if (isText ? !node.data.trim() : node.nodeType !== 1 || node.matches(".dither,.dither-closing,.dither-pause")) return;
    range[isText ? "selectNodeContents" : "selectNode"](node);
    const reach = range.getBoundingClientRect(); // an element's takes in all of its text
    const isInside = reach.left >= beside[0] && width - reach.right >= beside[1];
    if (isInside || !(reach.width || node.childElementCount)) return;
    if (isText) return (pinning || reach.top < end) && avoid(reach, drop, pinning === "fixed");

    const style = getComputedStyle(node);
    if (style.display === "none" || style.visibility !== "visible" || style.opacity === "0") return;
    const box = node.getBoundingClientRect();
    if (style.position === "fixed") [pinning, drop] = ["fixed", 0];
    if (style.position === "sticky" && !pinning) {
      pinning = "sticky";
      drop = Math.max(0, node.parentNode.getBoundingClientRect().top + scrollY - box.top);
    }
    if (!pinning && box.top >= end) return;
    if (pinning && node.matches("nav,ul")) watch(node);

    const holdsArticle = node.contains(article);
    const isOpaque = !holdsArticle && style.backgroundColor.startsWith("rgb(");
    const scrolls =
      !holdsArticle &&
      style.overflow !== "visible" &&
      (node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth);
    if (isOpaque && !isFrame) return; // the wallpaper passes behind it
    if (isOpaque || scrolls || node.matches("img,svg,video,canvas,iframe,input,textarea,select")) {
      if (box.width > 1 && box.height > 1) avoid(box, drop, pinning === "fixed" && !isOpaque);
    } else for (const child of node.childNodes) visit(child, drop, pinning);
  };

  if (!isFrame) avoid(article.getBoundingClientRect(), Infinity);
  for (const child of document.body.childNodes) visit(child, scrollY);
  return { beside, fixed, width, end: end + scrollY, height };
};
