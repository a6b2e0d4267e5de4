// The pause button (WCAG 2.2.2). It shows while anything could move, and its state is remembered.
import { create, root } from "../layouts/layer/dom.js";

const KEY = "dither paused";

// SITE.wordings has the button's words under codes such as "de" and "zh-tw".
const subtags = root.lang.trim().toLowerCase().split(/[-_]/);
const language = [subtags.slice(0, 2).join("-"), subtags[0], "en"].find((code) => Object.hasOwn(SITE.wordings, code));
const [pauseLabel, playLabel] = SITE.wordings[language];

// It fires "change" whenever `isPaused` changes.
export const button = create("button", { className: "dither-pause", type: "button", lang: language, hidden: true });
export let isPaused;

const setPaused = (paused) => {
  isPaused = paused;
  button.setAttribute("aria-pressed", paused);
  button.title = paused ? playLabel : pauseLabel;
  button.dispatchEvent(new Event("change"));
};

const recall = () => {
  let paused = Boolean(isPaused);
  try {
    paused = localStorage[KEY] === "true";
  } catch {
    // Storage is blocked, so a choice lasts for this document.
  }
  if (paused !== isPaused) setPaused(paused);
};

// A toggle keeps its name, and is announced as pressed or not. The tooltip says what a click does.
button.setAttribute("aria-label", pauseLabel);
button.onclick = (event) => {
  // It may stand in a panel that is a link, and Material follows those from body.
  event.preventDefault();
  event.stopPropagation();
  setPaused(!isPaused);
  try {
    localStorage[KEY] = isPaused;
  } catch {
    // As in `recall`.
  }
};

recall();
// The choice may change in another tab, or while this page waits in the history.
addEventListener("storage", recall);
addEventListener("pageshow", recall);
