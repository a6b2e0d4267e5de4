// An exported site has no markup of ours. This adds the layer, so it runs before all that uses one.
import { create } from "../layer/dom.js";

export const createPlate = (kind) => create("i", { className: "dither-plate dither-" + kind, ariaHidden: "true" });

export const createHolder = (className, plateKinds) => {
  const holder = create("div", { className, ariaHidden: "true" });
  holder.append(...plateKinds.map(createPlate));
  return holder;
};

// The site links this script by hand, perhaps in its head.
if (document.readyState === "loading") {
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
}
document.body.prepend(createHolder("dither", ["wallpaper dither-calm", "wallpaper dither-vivid", "corner", "corner"]));
