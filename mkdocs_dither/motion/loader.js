// What the loader hands to each script that it loads. layouts/layer/extras.js sets them.

const script = document.currentScript;

export const layer = script.parentNode;
export const { load, loaded, show, currentPage } = layer.dither;

/** Hands things to other scripts, which get them from `load` or find them in `loaded`. */
export const offer = (things) => {
  script.offers = things;
};
