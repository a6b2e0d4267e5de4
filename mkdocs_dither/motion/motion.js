// The gate. It decides which plates may move, and only for one in view fetches the player and its
// picture's playback. The still is there underneath whenever the answer is no.
import { currentPage, layer, load, loaded, offer } from "./loader.js";

const { connection } = navigator;
const asked = new Set(); // file names
const playback = {}; // by the file name of a still, from each picture's script that has arrived
let context; // the document's only WebGL context, which every plate, picture and scheme reuses

// Under file:// WebGL may not read images, and without round() the dots have no exact place.
let possible = location.protocol !== "file:" && CSS.supports("top", "round(1px, 1px)");

/** Names the script with the playback of a plate's picture, if this page has it move. */
const playbackOf = (plate) => {
  const { motion, variant } = currentPage();
  const { pictures } = SITE;
  const key = plate.dataset.picture || layer.dataset.background + variant;
  const picture = pictures[key] ?? pictures[key.split(".")[0]];
  const moves = motion ? motion === "true" : picture?.byDefault;
  return moves && plate.matches(SITE.plates) && picture?.script;
};

/** Leaves the stills for as long as this document lasts. */
const giveUp = () => {
  possible = false;
  update();
};

const fetchOnce = async (name) => {
  if (asked.has(name)) return;
  asked.add(name);
  const offered = await load(name);
  if (name !== "player.js") Object.assign(playback, offered);
  update();
};

const decide = (shown, seen, runs) => {
  const movable = possible && !connection?.saveData ? shown.filter(playbackOf) : [];
  const playing = movable.filter((plate) => seen.has(plate));
  // A picture that is on its way out is not worth a download, and one that fades in waits.
  const starts = runs && !document.querySelector(".dither-plate[data-held], .dither-ghost");
  if (starts && playing.length) {
    const options = { antialias: false, depth: false, powerPreference: "low-power" };
    context ||= document.createElement("canvas").getContext("webgl2", options);
    if (!context) {
      possible = false;
      return [];
    }
    for (const name of ["player.js", ...playing.map(playbackOf)]) fetchOnce(name);
  }
  loaded["player.js"]?.play(playing, runs, starts);
  return movable;
};

offer({ playback, giveUp, getContext: () => context });

const { addMover, update } = await load("pause.js");
addMover(decide);
connection?.addEventListener?.("change", update);
