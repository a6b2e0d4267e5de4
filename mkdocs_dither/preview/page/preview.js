// Keeps the stage, the thumbnails and the YAML in step with the controls.
"use strict";

const QUIET_MS = 200; // how long the controls rest before the slower work starts
const ENOUGH_CONTRAST = 4.5;
const SHUFFLE_SEEDS = 10_000; // short enough to remember

const byId = (id) => document.getElementById(id);
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

// As in mkdocs.yml, a field's own values stand over those that all the fields share.
const shared = { ...JSON.parse(byId("studio").dataset.start), view: "both" };
const fields = all("[name=field]").map((input) => ({ input, own: JSON.parse(input.dataset.own) }));
let chosen = fields[0];
let changes = 0;
let stillOnShow; // the change that the still is for

const choiceOf = ({ input, own }) => ({ ...shared, ...own, field: input.value });

/** The server's answer, which has an `error` if there is no picture. */
const ask = async (path, query) => {
  try {
    return await (await fetch(`${path}?${new URLSearchParams(query)}`)).json();
  } catch {
    return { error: "The preview does not answer. Start `mkdocs-dither preview` again, then reload." };
  }
};

/** Runs `job` once at a time. Calls made meanwhile collapse into one, so stale ones are never sent. */
const latestOnly = (job) => {
  let running, wanted;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        const started = changes;
        await job(() => started === changes);
      }
    } finally {
      running = false;
    }
  };
};

/** Appends a frame or a stylesheet, and resolves when it has loaded or failed. */
const load = (parent, element) =>
  new Promise((done) => parent.append(Object.assign(element, { onload: done, onerror: done })));

/** Fetches into a frame's own cache the images that it is about to paint. */
const decodeImages = (frame, scene, mode) => {
  const { landscape, portrait, grain } = scene.facts[mode].images;
  const { clientWidth, clientHeight } = byId("stage");
  const names = [clientWidth > clientHeight ? landscape : portrait, grain].filter(Boolean);
  const decode = (name) => Object.assign(new frame.contentWindow.Image(), { src: scene.assets + name }).decode();
  return Promise.allSettled(names.map(decode));
};

const openFrame = async (half, scene, kind) => {
  const { mode } = half.dataset;
  const frame = create("iframe", { src: `${scene.folder}${mode}.html`, title: `Sample page, ${mode}` });
  await load(half, Object.assign(frame, { className: `${kind} loading`, inert: true }));
  await decodeImages(frame, scene, mode);
  return frame;
};

/** Resolves to a function that shows the still. A new stylesheet costs far less than a new frame. */
const prepareStill = async (half, scene) => {
  const frame = half.querySelector(".still") ?? (await openFrame(half, scene, "still"));
  const page = frame.contentDocument;
  const worn = page.querySelector("link[rel=stylesheet]");
  const fresh = create("link", { rel: "stylesheet", href: `${scene.assets}dither.css`, media: "not all" });
  fresh.fetchPriority = "high";
  await Promise.all([load(page.head, fresh), decodeImages(frame, scene, half.dataset.mode)]);
  return () => {
    fresh.media = "all";
    worn.remove();
    const { background } = scene;
    Object.assign(page.querySelector(".dither").dataset, { background, picture: background });
    frame.classList.remove("loading");
  };
};

// Rounded down, so that 4.49 does not pass for 4.5.
const ratio = (value) => `${(Math.floor(value * 10) / 10).toFixed(1)}:1`;

const showFacts = (list, { weights, contrast }) => {
  const figure = (value, label) => {
    const item = create("span");
    item.append(create("b", { textContent: value }), ` ${label} `);
    return item;
  };
  const sizes = Object.entries(weights).map(([name, bytes]) => figure(`${(bytes / 1000).toFixed(1)} kB`, name));
  list.querySelector(".weights").replaceChildren(...sizes);
  const isLow = contrast.worst < ENOUGH_CONTRAST;
  const worst = figure(ratio(contrast.worst), `${contrast.role}${isLow ? `, under ${ENOUGH_CONTRAST}` : ""}`);
  worst.classList.toggle("low", isLow);
  list.querySelector(".contrast").replaceChildren(worst, figure(ratio(contrast.bare), "without artwork"));
};

const halvesOf = ({ facts }) => all("#stage .half").filter((half) => half.dataset.mode in facts);

/** Everything that stands round the picture. */
const describe = ({ error, facts, yaml }) => {
  if (!error) {
    for (const part of all("#stage .half, #facts dl")) part.hidden = !(part.dataset.mode in facts);
    for (const list of all("#facts dl:not([hidden])")) showFacts(list, facts[list.dataset.mode]);
  }
  byId("studio").classList.toggle("failed", Boolean(error));
  byId("error").textContent = error ?? "";
  byId("yaml").value = yaml ?? "";
  byId("copy").disabled = !yaml;
};

const drawThumbnails = latestOnly(async (isCurrent) => {
  for (const field of fields) {
    // The rest do not show in a thumbnail.
    const { seed, hue, intensity, pattern, stars, vignette } = choiceOf(field);
    const query = { field: field.input.value, seed, hue, intensity, pattern, stars, vignette };
    if (!isCurrent()) return;
    if (field.drawn === JSON.stringify(query)) continue;
    const images = await ask("/thumbnails", query);
    const tile = field.input.parentNode;
    field.drawn = !images.error && JSON.stringify(query);
    tile.classList.toggle("failed", Boolean(images.error));
    for (const half of all(".half", tile)) {
      const src = images[half.dataset.mode];
      Object.assign(half.firstChild, src ? { src, hidden: false } : { hidden: true });
    }
  }
});

// A moving scene is a page of its own, laid over the still.
const drawMotion = latestOnly(async (isCurrent) => {
  // A call that waited for its turn may find the controls in use again, or the scene already drawn.
  if (stillOnShow !== changes || byId("stage").ariaBusy === "false") return;
  const scene = await ask("/scene", choiceOf(chosen));
  const halves = isCurrent() && !scene.error ? halvesOf(scene) : [];
  const frames = await Promise.all(halves.map((half) => openFrame(half, scene, "moving")));
  if (!isCurrent()) return frames.forEach((frame) => frame.remove());
  for (const frame of frames) frame.classList.remove("loading");
  describe(scene);
  byId("stage").ariaBusy = false;
});

// The still comes first, even when it is already a step behind a slider: that keeps a drag alive.
let resting;
const drawStill = latestOnly(async (isCurrent) => {
  const choice = choiceOf(chosen);
  const scene = await ask("/scene", { ...choice, still: true });
  const swaps = scene.error ? [] : await Promise.all(halvesOf(scene).map((half) => prepareStill(half, scene)));
  for (const swap of swaps) swap();
  for (const frame of all("#stage .moving:not(.loading)")) frame.remove();
  describe(scene);
  if (!isCurrent()) return;
  stillOnShow = changes;
  const moves = choice.motion && !scene.error;
  byId("stage").ariaBusy = moves;
  resting = setTimeout(() => {
    drawThumbnails();
    if (moves) drawMotion();
  }, QUIET_MS);
});

const spell = (name, value) => {
  if (name === "hue") return `${value}°`;
  if (name === "intensity") return `${value}×`;
  return Number(value) ? `${Math.round(value * 100)}%` : "off";
};

/** `source` is the control in use, whose text and caret are left alone. */
const update = (source) => {
  const choice = choiceOf(chosen);
  for (const input of all("input")) {
    const value = choice[input.name];
    if (input.type === "radio") input.checked = input.value === value;
    else if (input.type === "checkbox") input.checked = value;
    else if (input !== source) input.value = value;
    if (input.type === "range") {
      input.ariaValueText = byId(`${input.name}-value`).textContent = spell(input.name, value);
      input.style.setProperty("--filled", `${(100 * value) / input.max}%`);
    }
  }
  changes += 1;
  clearTimeout(resting);
  byId("copied").textContent = "";
  byId("stage").ariaBusy = true;
  drawStill();
};

const set = (name, value) => ((name in chosen.own ? chosen.own : shared)[name] = value);

addEventListener("input", ({ target }) => {
  if (target.name === "field") chosen = fields.find(({ input }) => input === target);
  // An empty seed is on its way to being another number.
  else if (target.value === "") return;
  else set(target.name, target.type === "checkbox" ? target.checked : target.value);
  update(target);
});

byId("seed").onblur = ({ target }) => (target.value = choiceOf(chosen).seed);

byId("shuffle").onclick = () => {
  set("seed", Math.floor(Math.random() * SHUFFLE_SEEDS));
  update();
};

byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(byId("yaml").value);
    byId("copied").textContent = "Copied";
  } catch {
    byId("yaml").focus();
    byId("yaml").select();
    byId("copied").textContent = "Press Ctrl+C or ⌘C";
  }
};

update();
