// As closing.py does for a built page.
/* exported placeAtEnd */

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
  holder.insertBefore(element, holder.querySelector(":scope > footer:last-of-type"));
};
