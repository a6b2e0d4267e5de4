// Loads the scripts that only some pages need. Each runs as a child of the layer.
import { base, create } from "./dom.js";
import { layer } from "./layer.js";

const loading = {};
export const loaded = {}; // by file name, what each script that has run offers to the others

/** Runs one of our scripts, once, and resolves to what it offers. */
export const load = (name) => {
  loading[name] ||= new Promise((resolve) => {
    const script = create("script", { src: new URL(name + base.search, base) });
    script.onload = () => {
      loaded[name] = script.offers;
      resolve(script.offers);
    };
    layer.append(script);
  });
  return loading[name];
};
