// Keeps the controls, the stage, the thumbnails and the text to paste in step with the address.
import { all, byId, prepareMockup, scrollToPart } from "./stage.js";

const QUIET_MS = 200; // how long the controls rest before the slower work starts
const THUMBNAIL_MS = 500; // how long one thumbnail may hold up the next
const SHUFFLE_SEEDS = 10_000; // short enough to remember
const CORNERS_WINDOW = 1760; // px; the sample page has room for its corners in this width
const UNITS = { hue: "°", intensity: "×", dot_size: " px" }; // the other sliders are strengths

let touched = {}; // what the user has set, as the address has it; the rest follows the site
let changes = 0;
let isTypingSeed = false;
let stillOnShow; // the change that the still is for
// Requests for a field that never returns would use up the few that a browser makes at once.
let mockupRequests = new AbortController();
let thumbnailRequests = new AbortController();

const viewing = () => ({ part: "end", view: "both", ...touched });

/** Resolves to the server's answer, which may be an `error`. */
const ask = async (path, query, signal) => {
  try {
    return await (await fetch(`${path}?${new URLSearchParams(query)}`, { signal })).json();
  } catch {
    return { error: "The preview does not answer. Start `mkdocs-dither preview` again, then reload." };
  }
};

/** Runs `job` once at a time. Calls made meanwhile collapse into one, so stale ones are never sent. */
const latestOnly = (job) => {
  let last = Promise.resolve();
  let isWaiting = false;
  const run = () => {
    isWaiting = false;
    const started = changes;
    return job(() => started === changes);
  };
  return () => {
    if (!isWaiting) last = last.then(run).catch(reportError);
    isWaiting = true;
  };
};

const spell = (name, value) => {
  if (name in UNITS) return value + UNITS[name];
  return Number(value) ? `${Math.round(value * 100)}%` : "off";
};

const setControls = (values) => {
  for (const input of all("input").filter(({ name }) => name in values)) {
    const value = String(values[input.name]);
    if (input.type === "radio") input.checked = input.value === value;
    else if (input.type === "checkbox") input.checked = value === "true";
    else if (!(isTypingSeed && input.id === "seed")) input.value = value;
    if (input.type === "range") input.ariaValueText = input.nextElementSibling.value = spell(input.name, value);
  }
};

/** Makes room for the corners, and says why the sample shows no art where that might pass for a fault. */
const fitStage = () => {
  const layout = byId("studio").elements.layout.value;
  const view = `${layout} ${viewing().part}`;
  const scale = view === "frame top" ? Math.min(1, byId("stage").clientWidth / CORNERS_WINDOW) : 1;
  let note = scale < 1 ? "Corners need a wide window, so this one is shrunk to fit." : "";
  if (["none top", "none end"].includes(view)) note = "In this layout only heroes, panels and cards have art.";
  if (view === "closing top") note = "In this layout the art is at the end of the page.";
  byId("stage").style.setProperty("--scale", scale);
  byId("absence").textContent = note;
};

const showChoice = ({ controls, text, where, rotation = [] }) => {
  if (controls) setControls(controls);
  byId("options").value = text ?? "";
  byId("where").textContent = where ?? "";
  byId("rotation").textContent = rotation.length > 1 ? `Backgrounds: ${rotation.join(", ")}.` : "";
  fitStage();
};

const showError = (error = "") => {
  byId("studio").classList.toggle("failed", Boolean(error));
  byId("error").textContent = error;
  byId("copy").disabled = Boolean(error);
};

// It does not wait for the picture, which may be slow.
const followChoice = latestOnly(async (isCurrent) => {
  const choice = await ask("/choice", touched);
  if (isCurrent()) showChoice(choice);
});

const keyOf = (query) => String(Object.entries(query).sort());

const drawThumbnail = async (tile, query) => {
  const { signal } = thumbnailRequests;
  const answer = await ask("/thumbnails", query, signal);
  if (signal.aborted) return;
  tile.key = keyOf(query);
  tile.classList.toggle("failed", Boolean(answer.error));
  for (const half of all(".half", tile)) {
    const { style = "", composition } = answer[half.dataset.mode] ?? {};
    half.style = style;
    half.dataset.composition = composition;
  }
};

const drawThumbnails = latestOnly(async (isCurrent) => {
  for (const input of all("[name=field]")) {
    if (!isCurrent()) return;
    const part = touched.part === "hero" ? "hero" : "end";
    const query = { ...touched, field: input.value, view: "both", part, still: "" };
    if (input.parentNode.key === keyOf(query)) continue;
    const patience = new Promise((done) => setTimeout(done, THUMBNAIL_MS));
    await Promise.race([drawThumbnail(input.parentNode, query), patience]);
  }
});

const drawMotion = latestOnly(async (isCurrent) => {
  // A call that waited for its turn may find the controls in use again, or the mockup already drawn.
  if (stillOnShow !== changes || byId("stage").ariaBusy === "false") return;
  const mockup = await ask("/mockup", touched, mockupRequests.signal);
  if (isCurrent() && !mockup.error) (await prepareMockup(mockup, mockup.folder))(isCurrent());
  if (!isCurrent()) return;
  showError(mockup.error);
  byId("stage").ariaBusy = false;
});

// The still comes first, even when it is already a step behind a slider: that keeps a drag alive.
let resting;
const drawStill = latestOnly(async (isCurrent) => {
  const { signal } = mockupRequests;
  const mockup = await ask("/mockup", { ...touched, still: "" }, signal);
  if (signal.aborted) return;
  if (!mockup.error) (await prepareMockup(mockup, mockup.kind))(true);
  showError(mockup.error);
  if (!isCurrent()) return;
  stillOnShow = changes;
  const moves = Boolean(mockup.moves);
  byId("stage").ariaBusy = moves;
  resting = setTimeout(() => {
    drawThumbnails();
    if (moves) drawMotion();
  }, QUIET_MS);
});

const update = (next) => {
  if (next.field !== touched.field) {
    mockupRequests.abort();
    mockupRequests = new AbortController();
  }
  thumbnailRequests.abort();
  thumbnailRequests = new AbortController();
  touched = next;
  changes += 1;
  clearTimeout(resting);
  setControls(viewing());
  byId("copied").textContent = "";
  byId("stage").ariaBusy = true;
  followChoice();
  drawStill();
};

/** Steps of one slider, or digits of one seed, make one entry in the history. */
const record = (input) => {
  const isStep = ["range", "number"].includes(input.type) && history.state === input.id;
  history[isStep ? "replaceState" : "pushState"](input.id, "", `?${new URLSearchParams(touched)}`);
};

const openAddress = () => {
  isTypingSeed = false;
  update(Object.fromEntries(new URLSearchParams(location.search)));
  scrollToPart(viewing().part);
};

addEventListener("input", ({ target }) => {
  isTypingSeed = target.id === "seed";
  if (target.value === "") return; // an empty seed is on its way to being another number
  update({ ...touched, [target.name]: target.type === "checkbox" ? target.checked : target.value });
  if (target.type !== "range") record(target);
});

// Browsers limit how often the address may change, so a slider waits until it is let go.
addEventListener("change", ({ target }) => target.type === "range" && record(target));
addEventListener("click", ({ target }) => target.name === "part" && scrollToPart(target.value));
addEventListener("popstate", openAddress);
addEventListener("resize", fitStage);

byId("seed").onblur = () => {
  isTypingSeed = false;
  followChoice();
};

byId("shuffle").onclick = ({ target }) => {
  update({ ...touched, seed: Math.floor(Math.random() * SHUFFLE_SEEDS) });
  record(target);
};

// It asks afresh, so it is right even before the picture is drawn.
byId("copy").onclick = async () => {
  const choice = await ask("/paste", touched);
  showChoice(choice);
  if (choice.error) return showError(choice.error);
  update(touched); // the site's own options may have been edited
  try {
    await navigator.clipboard.writeText(choice.text);
    byId("copied").textContent = "Copied";
  } catch {
    byId("options").focus();
    byId("options").select();
    byId("copied").textContent = "Press Ctrl+C or ⌘C";
  }
};

openAddress();
