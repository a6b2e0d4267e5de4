// Where the still's dots are and where they turn vivid, read back from the stylesheet's results.
// The canvas then follows whatever a theme or a site does to the plates.
/* exported measure */

const MOST_PIXEL_RATIO = 1.75;

/** `plate` is the stage or the vivid plate. Returns nothing where the dots are too fine to draw. */
const measure = (layer, plate, sheet) => {
  const rooms = [layer.clientWidth, layer.clientHeight];
  const picture = getComputedStyle(plate, "::before");
  const snap = (pixels) => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
  const dot = snap(parseFloat(picture.backgroundSize) / sheet[0]);

  // Only the dots in the window get a pixel.
  const [[column, width, left], [row, height, top]] = rooms.map((room, axis) => {
    const offset = snap(parseFloat(picture.backgroundPosition.split(" ")[axis]));
    const first = Math.max(0, Math.floor(-offset / dot));
    const count = Math.min(sheet[axis], Math.ceil((room - offset) / dot)) - first;
    return [first, count, offset + first * dot];
  });
  if (!(width * height <= rooms[0] * rooms[1] * MOST_PIXEL_RATIO ** 2)) return;

  // The vivid plate's mask falls through three stops from either side. One that does not is taken
  // for no margins at all. The stage masks the canvas inside it, so there every dot is vivid.
  const { display, maskImage } = getComputedStyle(plate);
  const insets = display === "none" ? [] : maskImage.match(/[\d.]+(?=px)/g);
  const allVivid = maskImage === "none" || "hero" in layer.dataset;
  const stops = [0, 1, 2, 3, 4, 5].map((stop) => {
    const inset = allVivid ? rooms[0] : insets?.length === 6 ? insets[stop] : -dot;
    return ((stop < 3 ? inset : rooms[0] - inset) - left) / dot;
  });
  const middle = maskImage.match(/0\.\d+(?=\))/) || 0;
  return {
    size: { width, height },
    box: { left, top, width: width * dot, height: height * dot },
    uniforms: {
      corner: [column, row + height - 1, 0],
      plates: [getComputedStyle(layer.querySelector(".dither-calm")).opacity, middle, 0],
      stops,
    },
  };
};
