// Marks each screenshot that has arrived. Of a pair, only the one on show is fetched, so after the
// first change of scheme the stylesheet keeps that one in view until the other is there too.

function markArrivedScreenshots() {
  for (const image of document.querySelectorAll(".dither-screenshot img")) {
    image.toggleAttribute("data-arrived", image.naturalWidth > 0 && image.complete);
  }
}

markArrivedScreenshots();
// An image's event neither bubbles nor reaches the window.
document.addEventListener("load", markArrivedScreenshots, { capture: true });
