// Where the pause button stands. Fixed to a narrow window it would pass over text, so there it
// stands in the page: on the land of a picture, or in a row of its own before the footer.
/* exported placeButton */
/* global layer, dither, button, placeAtEnd */

const LEAST_MARGIN = 56; // px: the button, and 12 either side
// The wallpaper has no land, so this goes where the closing landscape would.
const row = Object.assign(document.createElement("div"), { className: "dither-pause-row" });

// Reports when the end of the article comes into view, even where a jump carries the reader past.
const ends = new IntersectionObserver(() => dither.update(), { rootMargin: "1000000px 0px 0px" });

/** Tells whether the window's lower right corner is clear of text, until `end` comes into view. */
const isCornerClear = (end) => {
  ends.observe(end);
  const style = getComputedStyle(layer);
  const margin = style.getPropertyValue("--dither-right") || style.getPropertyValue("--_right");
  const { clientWidth } = document.documentElement;
  // The wallpaper's margins run on behind an opaque sidebar.
  const under = document.elementsFromPoint(clientWidth - LEAST_MARGIN, innerHeight - 24);
  return (
    parseFloat(margin) >= LEAST_MARGIN &&
    end.getBoundingClientRect().top > innerHeight &&
    under.every((element) => element.offsetWidth > clientWidth / 2)
  );
};

/** `plates` are those that could change, in the page's order; `seen` has those in view. */
const placeButton = (plates, seen) => {
  const [inLayer, inPage] = [true, false].map((is) => plates.filter((plate) => layer.contains(plate) === is));
  const hasRow = inLayer.length && layer.dataset.layout === "wallpaper";
  if (!hasRow) row.remove();
  else if (!row.isConnected) placeAtEnd(row);
  button.hidden = !plates.length;

  const end = hasRow ? row : document.querySelector(".dither-closing");
  const land = inPage.find((plate) => seen.has(plate));
  let host = (land || inPage.at(-1))?.parentNode;
  if (!land && inLayer.length && end) host = isCornerClear(end) ? document.body : end;
  if (!host || host === button.parentNode) return;
  // A keyboard's user keeps it. A mouse's would find that the space bar no longer scrolls.
  const hadFocus = button.matches(":focus-visible");
  if (host.matches(".dither-closing")) host.removeAttribute("aria-hidden");
  host.append(button);
  if (hadFocus) button.focus({ preventScroll: true });
};
