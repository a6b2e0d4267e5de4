// The player. It keeps a canvas in step with each still that the stylesheet has chosen, and takes
// it away whenever it cannot.
import { create } from "../../layouts/layer/dom.js";
import { layer, loaded, offer } from "../loader.js";
import { measure } from "./layout.js";
import { createPacer } from "./pacer.js";
import { canvas, discard, draw, upload } from "./painter.js";

const { playback, giveUp } = loaded["motion.js"];
const { update } = loaded["pause.js"];

const ARRIVAL_SECONDS = 1; // dots leave the still one by one, so no field starts with a jump

const animations = new Map(); // by plate: its loop, that loop's textures, and the time that it has reached
let live = []; // the animations on show. The last has WebGL's own canvas, and the others get copies.
let arranged; // all that they were last arranged for, as a string

const paint = () => {
  for (const { loop, textures, seconds, layout, inks, stored, holder } of live) {
    const { column, row, plates, stops } = layout;
    const corner = [column, row + canvas.height - 1, 0];
    const clock = [(seconds / loop.seconds) % 1, seconds / ARRIVAL_SECONDS, 0];
    draw(textures, layout, { loop: loop.atlas, inks, corner, plates, stops, clock, stored });
    if (holder.contains(canvas)) return;
    const copy = holder.firstChild.getContext("2d");
    copy.globalCompositeOperation = "copy";
    copy.drawImage(canvas, 0, 0);
  }
};

const setRate = createPacer((elapsed) => {
  for (const animation of live) animation.seconds += elapsed;
  paint();
}, giveUp);

const entryOf = (plate) => {
  const address = getComputedStyle(plate, "::before").backgroundImage.split('"')[1]; // of url("...")
  const file = address?.split("/").at(-1);
  return { file, ...playback[file] };
};

const start = async (plate, { file, loop, inks }) => {
  const holder = create("div", { className: "dither-motion" });
  const animation = { plate, loop, holder, seconds: 0, stored: inks.slice(0, 9) };
  animations.set(plate, animation);
  animation.textures = await upload({ still: file, ...loop.images });
  update();
};

/** Redraws at once, whatever the rate: the old frame might put vivid or stale inks behind the text. */
const arrange = () => {
  const width = Math.max(1, ...live.map(({ layout }) => layout.width));
  const height = Math.max(1, ...live.map(({ layout }) => layout.height));
  for (const animation of live) {
    const { plate, holder, layout } = animation;
    const own = animation === live.at(-1) ? canvas : document.createElement("canvas");
    const { left, top, dot } = layout;
    const box = { left, top, width: width * dot, height: height * dot };
    Object.assign(own, { width, height });
    for (const name in box) own.style[name] = box[name] + "px";
    for (const mask of layout.masks) holder.style.setProperty(...mask);
    holder.replaceChildren(own);
    if (plate.parentNode === layer) layer.append(holder);
    else plate.append(holder);
  }
  paint();
};

const play = (plates, runs, starts) => {
  for (const [plate, animation] of animations) {
    const { loop, inks } = entryOf(plate);
    // Schemes share a loop, so a toggle changes the inks and the motion carries on.
    if (!plates.includes(plate) || loop?.name !== animation.loop.name) {
      animations.delete(plate);
      if (animation.textures) discard(animation.textures);
    }
    animation.inks = inks;
    const isReady = animations.has(plate) && animation.textures;
    animation.layout = isReady ? measure(plate, loop.sheet) : null;
    if (!animation.layout) animation.holder.remove();
  }
  for (const plate of plates) {
    const entry = entryOf(plate);
    if (starts && entry.loop && !animations.has(plate)) start(plate, entry).catch(giveUp);
  }
  live = plates.map((plate) => animations.get(plate)).filter((animation) => animation?.layout);
  // The wallpaper comes first in the page, and is by far the largest to copy.
  live.reverse();
  const arrangement = JSON.stringify(live.map(({ inks, layout }) => [inks, layout]));
  const isStale = arranged !== arrangement || live.some(({ holder }) => !holder.isConnected);
  if (isStale && !document.hidden) {
    arranged = arrangement;
    arrange();
  }
  setRate(runs ? Math.max(0, ...live.map(({ loop }) => loop.fps)) : 0);
};

/** Gives what stands in for a plate's still. It repaints, as the browser discards a frame once shown. */
const holderOf = (plate) => {
  paint();
  return live.find((animation) => animation.plate === plate)?.holder;
};

canvas.addEventListener("webglcontextlost", giveUp);
offer({ play, holderOf });
