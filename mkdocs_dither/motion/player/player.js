// The player. It keeps the canvas in step with the still that the stylesheet has chosen, and
// takes it away whenever it cannot. The build puts the other files of this folder before it.
/* global createPacer, createPainter, measure */

const ARRIVAL_SECONDS = 1; // dots leave the still one by one, so no field starts with a jump

const layer = document.currentScript.parentNode;
const { base, motion } = layer.dither;
const { canvas } = motion.gl;
const painter = createPainter(motion.gl);
const holder = Object.assign(document.createElement("div"), { className: "dither-motion" });
holder.append(canvas);

let wanted, watched, running; // as the gate last directed
let loaded, loading; // the loop in the textures, and the name of the one on its way
let arranged; // all that the canvas was last arranged for, as a string
let seconds = 0;

const paint = () => {
  painter.set({ clock: [(seconds / loaded.seconds) % 1, seconds / ARRIVAL_SECONDS, 0] });
  painter.draw();
};

const setRate = createPacer((elapsed) => {
  seconds += elapsed;
  paint();
}, motion.giveUp);

const fetchLoop = async ({ loop, inks }, file) => {
  loading = loop.name;
  const images = [file, ...loop.images].map((name) =>
    Object.assign(document.createElement("img"), { src: new URL(name, base) }),
  );
  await Promise.all(images.map((image) => image.decode()));
  if (loading !== loop.name) return;
  if (!images.every(painter.upload)) return motion.giveUp();
  painter.set({ stored: inks.slice(0, 9), loop: [loop.frames, loop.tile, 0] });
  loaded = loop;
  loading = arranged = seconds = 0;
  refresh();
};

const refresh = () => {
  const hero = "hero" in layer.dataset;
  const plate = layer.querySelector(hero ? ".dither-stage" : ".dither-vivid");
  const file = getComputedStyle(plate, "::before").backgroundImage.slice(0, -2).split("/").pop();
  const entry = wanted && motion.playback[file];
  // Schemes share a loop, so a toggle changes the inks and the motion carries on.
  const isLoaded = entry && entry.loop.name === loaded?.name;
  if (isLoaded) loading = 0;
  else if (entry && running && entry.loop.name !== loading) fetchLoop(entry, file).catch(motion.giveUp);

  const layout = isLoaded && measure(layer, plate, loaded.sheet);
  const arrangement = JSON.stringify([file, hero, layout]);
  if (arrangement !== arranged) {
    if (!layout) seconds = 0;
    // At once, whatever the rate: the old frame might put vivid or stale inks behind the text.
    if (layout && watched && (running || arranged)) {
      Object.assign(canvas, layout.size);
      for (const key in layout.box) canvas.style[key] = layout.box[key] + "px";
      painter.set({ inks: entry.inks, ...layout.uniforms });
      paint();
      plate[hero ? "append" : "after"](holder);
      arranged = arrangement;
    } else {
      holder.remove();
      arranged = 0;
    }
  }
  setRate(running && arranged ? loaded.fps : 0);
};

if (painter) {
  motion.direct = (...directions) => {
    [wanted, watched, running] = directions;
    refresh();
  };
  motion.paint = paint;

  // Schemes hang on attributes of html and body, or on media. The loader styles the layer.
  const observer = new MutationObserver(refresh);
  for (const element of [document.documentElement, document.body, layer]) {
    observer.observe(element, { attributes: true });
  }
  for (const media of SITE.media) matchMedia(media).addEventListener("change", refresh);
  addEventListener("resize", refresh);
} else motion.giveUp();
