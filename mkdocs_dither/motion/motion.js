// The gate. It decides which plates may move, and only for one in view fetches the player and its
// picture's playback. The still is there underneath whenever the answer is no.
"use strict";

const layer = document.currentScript.parentNode;
const { dither, dataset } = layer;
const { connection } = navigator;
const asked = new Set();

// Under file:// WebGL may not read images, and without round() the dots have no exact place.
let possible = location.protocol !== "file:" && CSS.supports("top", "round(1px, 1px)");

/** Names the script with the playback of a plate's picture, if this page has it move. */
const playbackOf = (plate) => {
  const { motion, variant } = dither.page;
  const { pictures } = SITE;
  const own = plate.dataset.picture;
  const [file, byDefault] = pictures[own || dataset.background + variant] || pictures[own || dataset.background] || [];
  return plate.matches(SITE.plates) && (motion ? motion === "true" : byDefault) && file;
};

/** Leave the stills for as long as this document lasts. */
const giveUp = () => {
  possible = false;
  dither.update();
};

const decide = (shown, seen, runs) => {
  const movable = possible && !connection?.saveData ? shown.filter(playbackOf) : [];
  const playing = movable.filter((plate) => seen.has(plate));
  // A picture that is on its way out is not worth a download, and one that fades in waits.
  const starts = runs && !document.querySelector(".dither-plate[data-held], .dither-ghost");
  if (starts && playing.length) {
    // The document's only context, which every plate, picture and scheme reuses.
    const options = { antialias: false, depth: false, powerPreference: "low-power" };
    motion.gl ||= document.createElement("canvas").getContext("webgl2", options);
    if (!(possible = motion.gl)) return [];
    for (const name of ["player.js", ...playing.map(playbackOf)]) {
      if (!asked.has(name) && asked.add(name)) dither.load(name).then(dither.update);
    }
  }
  motion.play?.(playing, runs, starts);
  return movable;
};

// What the player uses. It adds `play` and `holderOf`, and each picture's script adds to `playback`.
const motion = (dither.motion = { playback: {}, giveUp });

dither.load("pause.js").then(() => {
  dither.addMover(decide);
  connection?.addEventListener?.("change", dither.update);
});
