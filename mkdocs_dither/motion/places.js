// Where the pause button stands. Fixed to a narrow window it would pass over text, so there it
// stands in the page: on the land of a picture, or in a row of its own before the footer.
import { placeAtEnd } from "../layouts/frame/placing.js";
import { create, root, select } from "../layouts/layer/dom.js";
import { layer } from "./loader.js";
import { button } from "./pause.js";

const LEAST_MARGIN = 56; // px: the button, and 12 either side
// The wallpaper has no land, so this goes where the closing landscape would.
const row = create("div", { className: "dither-pause-row" });

/** Tells whether the window's lower right corner is clear of text, until `end` comes into view. */
const isCornerClear = (end) => {
  const style = getComputedStyle(layer);
  const margin = style.getPropertyValue("--dither-right") || style.getPropertyValue("--_right");
  // The wallpaper's margins run on behind an opaque sidebar.
  const under = document.elementsFromPoint(root.clientWidth - LEAST_MARGIN, innerHeight - 24);
  return (
    parseFloat(margin) >= LEAST_MARGIN &&
    end.getBoundingClientRect().top > innerHeight &&
    under.every((element) => element.offsetWidth > root.clientWidth / 2)
  );
};

/**
 * `plates` are those that could change, in the page's order, and `seen` has those in view.
 * `watchEnd` gets the end of the article if the button must move when that comes into view.
 */
export const placeButton = (plates, seen, watchEnd) => {
  const inPage = plates.filter((plate) => !layer.contains(plate));
  const layerChanges = plates.some((plate) => layer.contains(plate));
  const hasRow = layerChanges && layer.dataset.layout === "wallpaper";
  if (!hasRow) row.remove();
  else if (!row.isConnected) placeAtEnd(row);
  button.hidden = !plates.length;

  const end = hasRow ? row : select(".dither-closing");
  const land = inPage.find((plate) => seen.has(plate));
  let host = (land || inPage.at(-1))?.parentNode;
  if (!land && layerChanges && end) {
    watchEnd(end);
    host = isCornerClear(end) ? document.body : end;
  }
  if (!host || host === button.parentNode) return;
  // A keyboard's user keeps it. A mouse's would find that the space bar no longer scrolls.
  const hadFocus = button.matches(":focus-visible");
  if (host.matches(".dither-closing")) host.removeAttribute("aria-hidden");
  host.append(button);
  if (hadFocus) button.focus({ preventScroll: true });
};
