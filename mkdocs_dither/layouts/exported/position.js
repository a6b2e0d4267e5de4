// Finds an exported page's place in the rotation from its address, since the page cannot say.
/* global POSITIONS -- each page's place by its path, which export/files.py puts before the loader */
import { rotateBy } from "../layer/choice.js";
import { base } from "../layer/dom.js";

/** Splits a path alike with and without directory URLs, and however it is escaped. */
const partsOf = (path) => {
  const bare = unescape(path).replace(/(\/index)?\.html$|\/$/, "");
  return bare.split("/");
};

const sumOf = (text) => [...text].reduce((total, letter) => total + letter.charCodeAt(), 0);

rotateBy(() => {
  if (SITE.rotate === "none") return 0;
  const pages = Object.entries(POSITIONS).map(([path, position]) => ({ parts: partsOf(path).slice(1), position }));
  const parts = partsOf(location.pathname);
  // The site's root is one of the folders that the page shares with this script.
  const shared = partsOf(base.pathname).findIndex((folder, index) => folder !== parts[index]);
  for (let depth = 1; depth <= shared; depth++) {
    const path = parts.slice(depth).join("/");
    const known = pages.find((each) => each.parts.join("/") === path);
    if (known) return known.position;
  }
  // The page is newer than the export.
  if (SITE.rotate === "page") return sumOf(parts.slice(shared).join("/"));
  const section = parts[shared] || "";
  return pages.find((each) => each.parts[0] === section)?.position ?? sumOf(section);
});
