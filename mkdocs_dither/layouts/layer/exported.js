// An exported site has no markup of ours, so this goes before the loader and adds it.
/* global POSITIONS, placeAtEnd */
"use strict";

{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const create = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className, ariaHidden: "true" });
    element.append(...children);
    return element;
  };
  const plate = (kind) => create("i", "dither-plate dither-" + kind);
  const kinds = ["wallpaper dither-calm", "wallpaper dither-vivid", "corner", "corner"];
  const layer = create("div", "dither", ...kinds.map(plate));
  const folders = new URL(document.currentScript.src).pathname.split("/");
  document.body.prepend(layer);

  const addClosing = () => {
    if (!["frame", "closing"].includes(SITE.layout) || all(".dither-closing").length) return;
    placeAtEnd(create("div", "dither-closing", plate("strip")));
  };

  // As layouts/hero/panel.py does for a built page.
  const addLand = (panel) => {
    const land = plate("land");
    const isSmall = panel.matches(`li, a, [class*=card], :is(${SITE.article[0]}, article, [role=main]) *`);
    const name = panel.dataset.background?.trim().toLowerCase();
    land.dataset.land = isSmall ? "low" : "tall";
    if (name) land.dataset.picture = name;
    panel.append(land);
  };

  // build/addresses.py has the same sum.
  const numberOf = (parts) =>
    [...parts.join("/")].reduce((total, letter) => (total * 131 + letter.codePointAt()) % 9999991, 0);

  SITE.position = () => {
    if (SITE.rotate === "none") return 0;
    const path = location.pathname.replace(/(\/index)?\.html$|\/$/, "").split("/");
    const parts = path.map((part) => new URLSearchParams("p=" + part.replaceAll("+", "%2B")).get("p"));
    // The site's root is one of the folders that the page shares with this script.
    const tails = [parts.slice(1)];
    for (let depth = 1; depth < path.length && path[depth] === folders[depth]; depth++) {
      tails.push(parts.slice(depth + 1));
    }
    const own = tails.at(-1).slice(0, SITE.rotate === "section" ? 1 : undefined);
    const known = [...tails, own].map(numberOf).find((number) => number in POSITIONS);
    return POSITIONS[known] ?? numberOf(own);
  };

  layer.addEventListener("dither", () => {
    addClosing();
    all(".dither-panel:not(:has(> .dither-land))").forEach(addLand);
  });
}
