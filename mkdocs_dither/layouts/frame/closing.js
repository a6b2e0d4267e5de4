// As closing.py does for a built page.
/* exported placeAtEnd */

/** The element that holds the last prose, and the footer in it that follows the prose, or null. */
const endOfText = (holder) => {
  const TEXT = /^(p|h[1-6]|pre|[uod]l|blockquote|figure|details|img|video|table)$/;
  const WRAPPER = /^(div|section|article|main|center|form|font|table|tbody|tr|td|.+-.+)$/;
  const FOOTER = /^(((site|page|main|left|right)[-_]?)?footer|contentinfo)$/i;
  const FURNITURE =
    /^(((site|page|main|left|right)[-_]?)?(header|footer|nav|navbar|navigation|aside|sidebar|toc)|banner|complementary|contentinfo|dialog|modal)$/i;
  const MOST = 2 / 3;
  const LITTLE = 1 / 5;
  const NOT_PROSE = "a[href],script,style,svg,header,nav,aside,footer";

  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const proseLength = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/\s/g, "").length;
    return node.matches?.(NOT_PROSE) ? 0 : sum([...node.childNodes].map(proseLength));
  };
  const isText = (element) => TEXT.test(element.localName);
  const isWrapper = (element) => WRAPPER.test(element.localName);
  const isNamed = (element, pattern) => {
    const id = element.matches("h1,h2,h3,h4,h5,h6,section,.section") ? "" : element.getAttribute("id");
    return [element.localName, element.getAttribute("role"), ...element.classList, id].some((name) => pattern.test(name));
  };
  // Unlike a page that is being built, this one has the layer in it.
  const isContent = (element) =>
    (isText(element) || isWrapper(element)) && !element.matches("[hidden],.dither") && !isNamed(element, FURNITURE);
  const contentOf = (parent) => [...parent.children].filter(isContent);
  const areAlike = (one, other) => one.cloneNode().isEqualNode(other.cloneNode());

  const lastWrapper = (blocks) => {
    if (!blocks.length || !isWrapper(blocks.at(-1))) return;
    const lengths = blocks.map(proseLength);
    const total = sum(lengths);
    const longest = blocks[lengths.indexOf(Math.max(...lengths))];
    const last = blocks.findLast(
      (block, index) =>
        block === longest ||
        isText(block) ||
        block.matches("section") ||
        (lengths[index] && areAlike(block, longest)) ||
        lengths[index] > total * LITTLE ||
        block.querySelector("h1,h2"),
    );
    if (!isWrapper(last)) return;
    for (let node = last; (node = node.nextSibling); ) {
      if (node.nodeType === Node.TEXT_NODE && proseLength(node)) return;
    }
    if (last.querySelector("h1") && blocks.filter((each) => areAlike(last, each)).length === 1) return last;
    const has = (selector) => blocks.some((each) => each.matches(selector));
    const mayBeABox = has("h1") || last.matches("table");
    if (has("p,h2") || (mayBeABox && !last.querySelector("h1,h2"))) return;
    if (lengths[blocks.indexOf(last)] > total * MOST) return last;
  };

  let column = holder;
  let holdsEverything = true;
  let blocks = contentOf(holder);
  while ((holder = lastWrapper(blocks))) {
    holdsEverything &&= blocks.length === 1;
    blocks = contentOf(holder);
    const hasFlow = blocks.some((each) => each.matches("p,h2,section"));
    const isColumn = holdsEverything || hasFlow || holder.querySelector("h1");
    if (isColumn && !holder.matches("table,tbody,tr")) column = holder;
  }
  let footer = null;
  for (const child of [...column.children].reverse()) {
    if (isNamed(child, FOOTER)) footer = child;
    else if (isContent(child) && (isText(child) || proseLength(child))) break;
  }
  return [column, footer];
};

/** Puts an element where the closing landscape belongs. */
const placeAtEnd = (element) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  element.dataset.place = "theme";
  for (const [side, selector] of SITE.closing) {
    const found = all(selector).pop();
    if (found) return found[side](element);
  }
  element.dataset.place = "article";
  const holder = SITE.article.map(all).find((found) => found.length === 1)?.[0] || document.body;
  const [column, footer] = endOfText(holder);
  column.insertBefore(element, footer);
};
