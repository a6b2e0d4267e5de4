// Finds the first painted footer, for the closing landscape to stand on.
import { all } from "../layer/dom.js";

/** Gives the paint that shows in an element: its own, or that of the nearest painted one round it. */
export const paintOf = (element) => {
  if (!element) return "rgb(255, 255, 255)";
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundImage !== "none") return backgroundImage;
  // A clear colour ends in an alpha of 0.
  return /^rgba.*, 0\)|\/ 0\)/.test(backgroundColor) ? paintOf(element.parentElement) : backgroundColor;
};

const isPainted = (element) => paintOf(element) !== paintOf(element.parentElement);

/** Lists a footer, and then those of its rows that span it, since only one of those may be painted. */
const withRows = (footer) => {
  const rows = [...footer.children].filter((row) => row.offsetWidth >= footer.offsetWidth);
  return [footer, ...rows];
};

/** Leaves out any that is fixed to the window, which has no place in the page. */
export const allFooters = () =>
  all(SITE.footers).filter((footer) => footer.offsetHeight && getComputedStyle(footer).position !== "fixed");

export const firstPainted = (footers) => footers.flatMap(withRows).find((each) => each.offsetHeight && isPainted(each));
