// The controls. The address holds the page in view and every choice, so Reload and Back keep them.

import { listeners, restyle, setView, show } from "./stage.js";

const byId = (id) => document.getElementById(id);
const radios = (name) => [...document.getElementsByName(name)];
const form = byId("controls");
const RETRY_MS = 1000;
const SETTLED_MS = 800; // choices that follow each other faster than this are one step of history

let drawn = {}; // the server's answer for the page in view
let buildFault = "", pageFault = "";
let linkSuffix = null, revealsArt = false; // for the next page that is drawn
const heroless = new Set(); // the pages whose files give them no hero
let lastChoiceAt = -Infinity;

// It runs ahead of the address while a slider moves, as browsers ration changes to their history.
let query = new URLSearchParams(location.search);
const startStep = () => history.pushState(null, "", `?${query}`);
const updateAddress = () => history.replaceState(null, "", `?${query}`);

const ask = async (what, question = query) => {
  try {
    return await (await fetch(`/_dither/${what}?${question}`)).json();
  } catch {
    return { error: "The preview has stopped. This page goes on once it is started again." };
  }
};

/** Makes a task run one at a time. Calls during a run collapse into one more, which outdates it. */
const latestOnly = (task, busyElement) => {
  let isRunning = false, isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    busyElement?.setAttribute("aria-busy", true);
    try {
      while (isWanted) {
        isWanted = false;
        await task(() => isWanted);
      }
    } finally {
      isRunning = false;
      busyElement?.setAttribute("aria-busy", false);
    }
  };
};

const showFault = () => (byId("error").textContent = buildFault || pageFault);

/** Writes a message, whose `marked` parts are code. */
const say = (element, text = "") => {
  const asCode = (part) => Object.assign(document.createElement("code"), { textContent: part });
  element.replaceChildren(...text.split("`").map((part, index) => (index % 2 ? asCode(part) : part)));
  return element;
};

const showValue = (slider, value) => (slider.nextElementSibling.value = value + (slider.dataset.unit ?? ""));

const showControls = (controls = {}) => {
  if (controls.sky === "") heroless.add(drawn.page);
  else if (!choiceOf("sky")) heroless.delete(drawn.page);
  for (const input of form.querySelectorAll("input")) {
    const value = controls[input.name];
    input.closest(".row").hidden = value === undefined;
    if (input.type === "radio") input.checked = input.value === value;
    else if (input.type === "checkbox") input.checked = value;
    else {
      input.value = value;
      showValue(input, value); // which may lie between two of its steps
    }
  }
  // To take away a hero that the user wrote is no choice of a look.
  byId("no-hero").hidden = !heroless.has(drawn.page);
  byId("more").hidden = !Object.keys(controls).length;
  byId("no-art").hidden = !byId("more").hidden;
};

const showChanges = (changes) => {
  const figures = changes.map(({ file, text, instruction }) => {
    const figure = byId("change").content.firstElementChild.cloneNode(true);
    const button = figure.querySelector("button");
    figure.querySelector("strong").textContent = file;
    figure.querySelector("pre").textContent = text;
    say(figure.querySelector("p"), instruction);
    button.ariaLabel = `Copy the change to ${file}`;
    button.onclick = async () => {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
      button.ariaLabel = null;
    };
    return figure;
  });
  // Unchanged, they stay, and so does the keyboard's focus.
  const shown = JSON.stringify(changes);
  if (byId("changes").dataset.shown !== shown) byId("changes").replaceChildren(...figures);
  byId("changes").dataset.shown = shown;
};

const showView = () => {
  const view = {
    mode: query.get("mode") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
    screen: query.get("screen") ?? (innerWidth < 860 ? "phone" : "desktop"),
  };
  const modes = drawn.schemes?.map((scheme) => scheme.mode) ?? ["light", "dark"];
  if (!modes.includes(view.mode)) view.mode = modes[0];
  for (const radio of [...radios("mode"), ...radios("screen")]) radio.checked = radio.value === view[radio.name];
  for (const radio of radios("mode")) {
    radio.disabled = !modes.includes(radio.value);
    radio.title = radio.disabled ? `Your site has no ${radio.value} scheme` : "";
  }
  document.documentElement.dataset.mode = view.mode;
  setView(view);
};

const drawSheet = latestOnly(async (isOutdated) => {
  const { places, hues } = await ask("sheet", `${query}&mode=${document.documentElement.dataset.mode}`);
  if (!places || isOutdated()) return;
  const sheet = byId("places");
  while (sheet.children.length < places.length) sheet.append(byId("place").content.firstElementChild.cloneNode(true));
  while (sheet.children.length > places.length) sheet.lastChild.remove();
  places.forEach(({ value, label, image, ground = "", ink = "" }, index) => {
    const [radio, img, caption] = sheet.children[index].children;
    Object.assign(radio, { value, checked: value === (choiceOf("place")?.split(":")[1] ?? "") });
    Object.assign(img, { src: image ?? "data:,", hidden: !image });
    caption.textContent = label;
    Object.assign(sheet.children[index].style, { background: ground, color: ink });
  });
  form.style.setProperty("--hues", hues?.join());
}, byId("places"));

const drawCard = latestOnly(async () => {
  const { image, note, error } = await ask("card");
  Object.assign(byId("card"), { src: image ?? "data:,", hidden: !image });
  say(byId("card-note"), error ? "" : note);
}, byId("card"));

/** A page is first drawn still, and for the mode in view. This adds the rest. */
const drawRest = latestOnly(async () => {
  const first = drawn;
  if (!first.drawing) return;
  if (first.moves) byId("status").textContent = "Setting it in motion…";
  const whole = await ask("page");
  if (first.moves) byId("status").textContent = "";
  if (drawn !== first || byId("stage").ariaBusy === "true") return;
  pageFault = whole.error ?? "";
  showFault();
  if (!whole.error) await (whole.moves ? show(whole) : restyle(whole));
}, byId("status"));

const drawPage = latestOnly(async (isOutdated) => {
  showView();
  const answer = await ask("page", `${query}&only=${document.documentElement.dataset.mode}`);
  pageFault = answer.error ?? "";
  if (!answer.error) {
    drawn = answer;
    const [suffix, reveals] = [linkSuffix, revealsArt];
    [linkSuffix, revealsArt] = [null, false];
    showView();
    await show(answer, suffix, reveals);
  }
  showFault();
  if (isOutdated()) return;
  // Choices that have been pasted are forgotten, or they would undo the user's next edit.
  if (answer.changes?.length === 0) query.delete("set");
  updateAddress();
  byId("reset").disabled = !query.has("set");
  drawSheet().then(drawCard);
  if (answer.error) return;
  drawRest();
  document.title = `${answer.site_name} · Preview`;
  byId("home").textContent = answer.site_name;
  byId("source").textContent = answer.source ?? answer.page;
  showControls(answer.controls);
  showChanges(answer.changes);
  const notes = (answer.notes ?? []).map((note) => say(document.createElement("li"), note));
  byId("notes").hidden = !notes.length;
  byId("notes").querySelector("ul").replaceChildren(...notes);
}, byId("stage"));

const choiceOf = (name) =>
  query.getAll("set").find((each) => each.startsWith(`${name}:`) && each.endsWith(`:${drawn.page}`));

/** Makes a choice on the page in view, in place of any earlier one of the same control. */
const choose = (name, value) => {
  query.delete("set", choiceOf(name) ?? "");
  if (value !== "") query.append("set", `${name}:${value}:${drawn.page}`);
  if (performance.now() - lastChoiceAt > SETTLED_MS) startStep();
  lastChoiceAt = performance.now();
  revealsArt = true;
  drawPage();
};

const changeView = (name, value) => {
  query.set(name, value);
  updateAddress();
  showView();
  if (name === "mode") drawSheet();
};

const openPage = (url) => {
  if (url) query.set("page", url.pathname);
  else query.delete("page");
  startStep();
  linkSuffix = url ? url.search + url.hash : "";
  drawPage();
};

addEventListener("input", ({ target }) => {
  if (target.type === "range") showValue(target, target.value);
  if (target.name === "mode" || target.name === "screen") changeView(target.name, target.value);
  else choose(target.name, target.type === "checkbox" ? target.checked : target.value);
});
addEventListener("popstate", () => {
  query = new URLSearchParams(location.search);
  drawPage();
});
listeners.onLink = openPage;
listeners.onMode = (mode) => changeView("mode", mode);
byId("home").onclick = (event) => {
  event.preventDefault();
  openPage();
};
byId("shuffle").onclick = () => {
  query.set("shuffle", Number(query.get("shuffle")) + 1);
  startStep();
  drawSheet();
};
byId("reset").onclick = () => {
  query.delete("set");
  startStep();
  drawPage();
};

showView();
let known = "";
while (true) {
  const { version, is_building, fault, error } = await ask("state", `after=${known}`);
  if (version === known) continue;
  known = version ?? "";
  byId("status").textContent = is_building ? "Building your site…" : "";
  buildFault = error ?? fault;
  showFault();
  if (error) await new Promise((done) => setTimeout(done, RETRY_MS));
  else if (!is_building) drawPage();
}
