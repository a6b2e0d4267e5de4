// Keeps each plate's last image on show until its next one has decoded.
/* exported noteImages, holdImages */

const allPlates = () => [...document.querySelectorAll(".dither-plate")];

/** Calls `visit` with each plate on show, and what the stylesheet now has it show. */
const eachPlate = (visit) =>
  allPlates().map((plate) => {
    if (!plate.getClientRects().length) return delete plate.shown;
    const style = getComputedStyle(plate, "::before");
    const scheme = style.getPropertyValue("--_scheme");
    return visit(plate, { image: style.backgroundImage, filter: style.filter, scheme });
  });

const noteImages = () => eachPlate((plate, now) => plate.dataset.held || (plate.shown = now));

const release = () => allPlates().forEach((plate) => delete plate.dataset.held);

let changes = 0;

/** Call after a change, before the next paint. `onSwap` runs as the old images are let go. */
const holdImages = async (onSwap) => {
  const change = ++changes;
  release();
  await Promise.allSettled(
    eachPlate((plate, now) => {
      const { shown, style } = plate;
      if (!shown || shown.image === now.image) return;
      plate.dataset.held = shown.scheme === now.scheme ? "picture" : "scheme";
      for (const name of ["image", "filter"]) style.setProperty("--_held-" + name, shown[name]);
      const image = new Image();
      image.src = now.image.slice(5, -2);
      return image.decode(); // if it fails, the gradient shows
    }),
  );
  if (change !== changes) return;
  onSwap();
  release();
  noteImages();
};
