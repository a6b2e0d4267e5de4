// The rotation that the browser decides: a step at every page view, or one place for a whole visit.
/* global remember */

SITE.position = () => {
  const start = 1 + Math.floor(Math.random() * SITE.rotation.length);
  return remember("count", (count) => (count || start) + (SITE.rotate === "load"));
};
