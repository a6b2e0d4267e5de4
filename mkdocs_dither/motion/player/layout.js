// Where the still's dots are and where they turn vivid, read back from the stylesheet's results.
// The canvas then follows whatever a theme or a site does to the plates.
import { layer } from "../loader.js";

const MOST_PIXEL_RATIO = 1.75;

const snap = (pixels) => Math.round(pixels * devicePixelRatio) / devicePixelRatio;

/**
 * Finds the dots that fall in the plate along one axis: the first, how many, and where they start.
 * The image begins at `offset` px and has `dots` dots, and its repeats add `beyond` either way.
 */
const dotsWithin = (room, offset, dot, dots, beyond) => {
  const first = Math.max(-beyond, Math.floor(-offset / dot));
  const end = Math.min(dots + beyond, Math.ceil((room - offset) / dot));
  return { first: first + beyond, count: end - first, start: offset + first * dot };
};

/** Gives the six stops of the vivid plate's mask, in px: three from the left, then three from the right. */
const insetsOf = (vivid, isWallpaper, width, dot) => {
  if (!isWallpaper || vivid.maskImage === "none") return Array(6).fill(width); // all is vivid
  // A mask of another form is taken for no margins at all, where even a dot that the window cuts is calm.
  const lengths = vivid.maskImage.match(/[\d.]+(?=px)/g);
  if (vivid.display === "none" || lengths?.length !== 6) return Array(6).fill(-dot);
  return lengths.map((length) => Number(length) || -dot);
};

/** Returns nothing where the dots are too fine to draw. */
export const measure = (plate, [columns, rows]) => {
  const { clientWidth, clientHeight } = plate;
  const picture = getComputedStyle(plate, "::before");
  const isWallpaper = plate.parentNode === layer;
  const dot = snap(parseFloat(picture.backgroundSize) / columns);
  const [x, y] = picture.backgroundPosition.split(" ").map((length) => snap(parseFloat(length)));

  // Only the dots in the plate get a pixel. A strip repeats sideways.
  const across = dotsWithin(clientWidth, x, dot, columns, isWallpaper ? 0 : 99 * columns);
  const down = dotsWithin(clientHeight, y, dot, rows, 0);
  const fits = across.count * down.count <= clientWidth * clientHeight * MOST_PIXEL_RATIO ** 2;
  if (!fits) return null;

  const vivid = getComputedStyle(layer.querySelector(".dither-vivid"));
  const stops = insetsOf(vivid, isWallpaper, clientWidth, dot).map((inset, index) => {
    const fromLeft = index < 3 ? inset : clientWidth - inset;
    return (fromLeft - across.start) / dot;
  });
  const middleOpacity = vivid.maskImage.match(/0\.\d+(?=\))/)?.[0] ?? 0;
  return {
    width: across.count,
    height: down.count,
    left: across.start,
    top: down.start,
    column: across.first,
    row: down.first,
    dot,
    stops,
    plates: [getComputedStyle(plate).opacity, middleOpacity, 0],
    masks: ["--_scanlines", "--_ends"].map((name) => [name, picture.getPropertyValue(name)]),
  };
};
