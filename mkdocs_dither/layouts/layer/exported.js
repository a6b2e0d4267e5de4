// An exported site has no markup of ours, so this goes before the loader and adds it.
/* global POSITIONS, base, select, all, placeAtEnd */
"use strict";

{
  const create = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className, ariaHidden: "true" });
    element.append(...children);
    return element;
  };
  const plate = (kind) => create("i", "dither-plate dither-" + kind);
  const kinds = ["wallpaper dither-calm", "wallpaper dither-vivid", "corner", "corner"];
  const layer = create("div", "dither", ...kinds.map(plate));
  document.body.prepend(layer);

  const addLand = (panel) => {
    const { rotation, article } = SITE;
    const land = panel.appendChild(plate("land"));
    const isSmall = panel.matches(`li, a, [class*=card], :is(${article[0]}, article, [role=main]) *`);
    // Of the panels that name none, the first shows the page's background, and the others the next.
    const turn = all(".dither-panel:not([data-background])").indexOf(panel);
    const next = turn > 0 && rotation[(rotation.indexOf(layer.dataset.picture) + turn) % rotation.length];
    const picture = panel.dataset.background?.trim().toLowerCase() || next;
    Object.assign(land.dataset, { land: isSmall ? "low" : "tall", sky: "auto" }, picture && { picture });
  };

  /** Splits a path alike with and without directory URLs, and however it is escaped. */
  const partsOf = (path) => unescape(path).replace(/(\/index)?\.html$|\/$/, "").split("/");

  SITE.position = () => {
    if (SITE.rotate === "none") return 0;
    const [parts, folders] = [location, base].map(({ pathname }) => partsOf(pathname));
    // The site's root is one of the folders that the page shares with this script.
    const depth = folders.findIndex((folder, index) => folder !== parts[index]);
    const tails = folders.slice(0, depth).map((_, index) => parts.slice(index + 1).join("/"));
    const known = Object.entries(POSITIONS).map(([path, place]) => [partsOf(path).slice(1), place]);
    const own = tails.map((tail) => known.find(([path]) => path.join("/") === tail)).find(Boolean);
    if (own) return own[1];
    // The page is newer than the export.
    const sum = (text) => [...text].reduce((total, letter) => total + letter.charCodeAt(), 0);
    if (SITE.rotate === "page") return sum(tails.at(-1));
    const top = parts[depth] || "";
    return known.find(([path]) => path[0] === top)?.[1] ?? sum(top);
  };

  layer.addEventListener("dither", () => {
    if (["frame", "closing"].includes(SITE.layout) && !select(".dither-closing")) {
      placeAtEnd(create("div", "dither-closing", plate("strip")));
    }
    all(".dither-panel:not(:has(> .dither-land))").forEach(addLand);
  });
}
