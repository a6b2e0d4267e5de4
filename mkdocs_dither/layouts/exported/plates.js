// Gives each page of an exported site its closing landscape, and its panels their land.
import { placeAtEnd } from "../frame/placing.js";
import { all, select } from "../layer/dom.js";
import { layer } from "../layer/layer.js";
import { createHolder, createPlate } from "./markup.js";

/** Of the panels that name no picture, the first shows the page's, and the others the next in turn. */
const pictureOf = (panel) => {
  const named = panel.dataset.background?.trim().toLowerCase();
  const turn = all(".dither-panel:not([data-background])").indexOf(panel);
  if (named || turn < 1) return named;
  const { rotation } = SITE;
  return rotation[(rotation.indexOf(layer.dataset.picture) + turn) % rotation.length];
};

const addLand = (panel) => {
  const land = createPlate("land");
  const isSmall = panel.matches(`li, a, [class*=card], :is(${SITE.article[0]}, article, [role=main]) *`);
  land.dataset.land = isSmall ? "low" : "tall";
  land.dataset.sky = "auto";
  const picture = pictureOf(panel);
  if (picture) land.dataset.picture = picture;
  panel.append(land);
};

layer.addEventListener("dither", () => {
  if (["frame", "closing"].includes(SITE.layout) && !select(".dither-closing")) {
    placeAtEnd(createHolder("dither-closing", ["strip"]));
  }
  all(".dither-panel:not(:has(> .dither-land))").forEach(addLand);
});
