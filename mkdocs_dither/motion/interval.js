// Cross-fades to the next background every SITE.seconds, while anyone is watching.
import { currentPage, layer, load, loaded, show } from "./loader.js";

const { addMover, update } = await load("pause.js");

const FADE = { duration: 900, easing: "ease-in-out" };
const LOOK = "background-image background-size background-position background-repeat filter clip-path --_ends";
let changing = []; // the plates in view that show the page's picture
let fades = [];
let fadingIn; // the scheme whose inks their ghosts have
let timer;
let timed; // what was on show when the timer was set

const schemeNow = () => getComputedStyle(layer).getPropertyValue("--_scheme");

const endFades = () => {
  for (const fade of fades) fade.finish();
  fades = [];
};

/** Copies what a plate shows. The copy is no plate itself, so the loader leaves it alone. */
const ghostOf = (plate) => {
  const holder = loaded["player.js"]?.holderOf(plate);
  const still = getComputedStyle(plate, "::before");
  const ghost = holder?.cloneNode(true) || document.createElement("div");
  ghost.className = "dither-ghost";
  if (holder) {
    // A moving picture fades from the frame that it has reached.
    ghost.firstChild.getContext("2d").drawImage(holder.firstChild, 0, 0);
  } else if (still.visibility === "visible") {
    for (const name of LOOK.split(" ")) ghost.style.setProperty(name, still.getPropertyValue(name));
  }
  return (holder?.parentNode || plate).appendChild(ghost);
};

/** The images are transparent, so each new one fades in as its ghost fades out. */
const crossFade = () => {
  fadingIn = schemeNow();
  fades = changing.flatMap((plate) => {
    const ghost = ghostOf(plate);
    const leaving = ghost.animate({ opacity: [1, 0] }, FADE);
    leaving.onfinish = () => {
      ghost.remove();
      update();
    };
    return [leaving, plate.animate({ opacity: [0, 1] }, { ...FADE, pseudoElement: "::before" })];
  });
};

const advance = () => {
  timed = null;
  const { rotation } = SITE;
  const next = rotation.indexOf(layer.dataset.background) + 1;
  show({ ...currentPage(), background: rotation[next % rotation.length] }, changing, crossFade);
};

const schedule = (shown, seen, runs) => {
  const following = currentPage().pinned ? [] : shown.filter((plate) => !plate.dataset.picture);
  changing = following.filter((plate) => seen.has(plate));
  const showing = runs && following.length ? location.pathname + layer.dataset.background : null;
  if (!showing || schemeNow() !== fadingIn) endFades();
  if (showing !== timed) {
    clearTimeout(timer);
    timed = showing;
    if (showing) timer = setTimeout(advance, SITE.seconds * 1000);
  }
  return following;
};

addEventListener("resize", endFades); // a ghost's dots keep their places, and the text does not
addMover(schedule);
