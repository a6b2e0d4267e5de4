// Finds the end of the text in a page that no build has edited.
import { all } from "../layer/dom.js";

/** Finds the element round the longest paragraph and the text above and below it, but not beside it. */
const columnIn = (holder) => {
  const furniture = ":is(header,nav,aside,footer,.sidebar,.footer,#footer,[role=complementary],[role=contentinfo]) *";
  const texts = [...holder.querySelectorAll(`:is(h1,h2,p,pre):not(${furniture})`)].filter((text) => text.offsetWidth);
  if (!texts.length) return holder;
  const longest = texts.reduce((one, other) => (other.textContent.length > one.textContent.length ? other : one));
  const { left, right } = longest.getBoundingClientRect();
  const stacked = texts.filter((text) => {
    const box = text.getBoundingClientRect();
    return box.left < right && box.right > left;
  });
  let column = longest.parentNode;
  while (!stacked.every((text) => column.contains(text)) || column.matches("table,tbody,tr,ul,ol")) {
    column = column.parentNode;
  }
  return column;
};

/** Puts an element in the first of SITE.places that the page has, or else after its text. */
export const placeAtEnd = (element) => {
  element.dataset.place = "theme";
  for (const [side, selector] of SITE.places) {
    const found = all(selector).at(-1);
    if (found) return found[side](element);
  }
  element.dataset.place = "article";
  // One article among several, as in a list of posts, is not the page's.
  const articles = SITE.article.map(all).find((found) => found.length === 1);
  const column = columnIn(articles ? articles[0] : document.body);
  const footer = ":scope > :is(footer,[role=contentinfo],div:is([class*=footer],[id*=footer])):not(:has(~ p))";
  column.insertBefore(element, column.querySelector(footer));
};
