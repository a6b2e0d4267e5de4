// An exported site has no markup of ours, so this goes before the loader and adds it.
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
  const folders = new URL(document.currentScript.src).pathname.split("/");
  document.body.prepend(layer);

  const addClosing = () => {
    if (!["frame", "closing"].includes(SITE.layout) || document.querySelector(".dither-closing")) return;
    const closing = create("div", "dither-closing", plate("strip"));
    closing.dataset.place = "theme";
    for (const [side, selector] of SITE.closing) {
      const found = [...document.querySelectorAll(selector)].pop();
      if (found) return found[side](closing);
    }
    closing.dataset.place = "article";
    const alone = SITE.article.map((selector) => document.querySelectorAll(selector));
    (alone.find((found) => found.length === 1)?.[0] || document.body).append(closing);
  };

  SITE.positionOfAddress = () => {
    const path = location.pathname;
    // The section is the first folder that the page does not share with this script.
    const section = path.split("/").find((part, depth) => part !== folders[depth]);
    const key = { page: path, section }[SITE.rotate] || "";
    return [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt()) % 65521, 0);
  };

  layer.addEventListener("dither", addClosing);
}
