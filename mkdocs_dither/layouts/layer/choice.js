// Which picture a page shows: its own, the rotation's, or the one that the address asks for.
/* exported readPage, select */
"use strict";

const VISIT_MS = 30 * 60 * 1000; // a visit ends this long after its last page

const select = (selector) => document.querySelector(selector);
// Read once: instant navigation moves the page under a relative address.
const base = new URL(document.currentScript.src);

/** Keeps a value for this visit, in all of its tabs; where storage is blocked, for this document. */
const memory = {};
const remember = (name, change) => {
  const key = `dither ${name} ${base.pathname}`;
  try {
    const [shared, time] = JSON.parse(localStorage[key] || "[]");
    memory[name] = Date.now() - time < VISIT_MS ? shared : +sessionStorage[key] || memory[name];
  } catch {
    // Blocked.
  }
  const before = memory[name];
  const value = (memory[name] = change(before));
  try {
    if (value || before) localStorage[key] = JSON.stringify([(sessionStorage[key] = value), Date.now()]);
  } catch {
    // Likewise.
  }
  return value;
};

/** What this page asks for. Instant navigation replaces the meta element, but not the layer. */
const readPage = (positionOfAddress) => {
  const { rotate, rotation, others, layout } = SITE;
  const summary = select("meta[name=dither]")?.content ?? "shows=?";
  const page = { variant: "", layout, ...Object.fromEntries(new URLSearchParams(summary)) };
  const isKnown = (name) => [...rotation, ...others].includes(name);
  const forced = new URLSearchParams(location.search).get("bg")?.trim().toLowerCase();
  const isOff = remember("off", (was) => (forced ? +(forced === "none" && !isKnown(forced)) : was));

  let background = page.shows;
  let pinned = page.background;
  if (isKnown(forced)) {
    background = pinned = forced;
  } else if (background && !(pinned && isKnown(background))) {
    let index = rotation.indexOf(background);
    if (rotate === "load" || rotate === "visit") {
      const start = 1 + Math.floor(Math.random() * rotation.length);
      index = remember("count", (count) => (count || start) + (rotate === "load"));
    } else if (index < 0) index = positionOfAddress?.() ?? 0;
    background = rotation[index % rotation.length];
  }
  return { ...page, background, pinned, hidden: !page.shows || Boolean(isOff) };
};
