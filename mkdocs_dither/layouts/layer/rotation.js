// The rotation that the browser decides: a step at every page view, or one place for a whole visit.
import { rotateBy } from "./choice.js";
import { remember } from "./visit.js";

rotateBy(() => {
  const start = 1 + Math.floor(Math.random() * SITE.rotation.length);
  const step = SITE.rotate === "load" ? 1 : 0;
  return remember("count", (count) => (count || start) + step);
});
