// Where the still's dots are and where they turn vivid, read back from the stylesheet's results.
// The canvas then follows whatever a theme or a site does to the plates.
/* exported measure */
/* global layer */

const MOST_PIXEL_RATIO = 1.75;

/** Returns nothing where the dots are too fine to draw. */
const measure = (plate, sheet) => {
  const rooms = [plate.clientWidth, plate.clientHeight];
  const picture = getComputedStyle(plate, "::before");
  const isWallpaper = plate.parentNode === layer;
  const snap = (pixels) => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
  const dot = snap(parseFloat(picture.backgroundSize) / sheet[0]);

  // Only the dots in the plate get a pixel.
  const [[column, width, left], [row, height, top]] = rooms.map((room, axis) => {
    const offset = snap(parseFloat(picture.backgroundPosition.split(" ")[axis]));
    const repeats = isWallpaper || axis ? 0 : 99 * sheet[0]; // how far a strip runs on either way
    const first = Math.max(-repeats, Math.floor(-offset / dot));
    const count = Math.min(sheet[axis] + repeats, Math.ceil((room - offset) / dot)) - first;
    return [first + repeats, count, offset + first * dot];
  });
  if (!(width * height <= rooms[0] * rooms[1] * MOST_PIXEL_RATIO ** 2)) return;

  // The vivid plate's mask falls through three stops from either side. One that does not is taken
  // for no margins at all, where even a dot that the window cuts is calm. A strip is all vivid.
  const { display, maskImage } = getComputedStyle(layer.querySelector(".dither-vivid"));
  const insets = display === "none" ? [] : maskImage.match(/[\d.]+(?=px)/g);
  const stops = [0, 1, 2, 3, 4, 5].map((stop) => {
    const allVivid = maskImage === "none" || !isWallpaper;
    const inset = allVivid ? rooms[0] : (insets?.length === 6 && +insets[stop]) || -dot;
    return ((stop < 3 ? inset : rooms[0] - inset) - left) / dot;
  });
  const plates = [getComputedStyle(plate).opacity, maskImage.match(/0\.\d+(?=\))/) || 0, 0];
  const masks = ["--_scanlines", "--_ends"].map((name) => [name, picture.getPropertyValue(name)]);
  return { width, height, left, top, dot, column, row, plates, stops, masks };
};
