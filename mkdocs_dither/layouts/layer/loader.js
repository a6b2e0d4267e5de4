// The loader. CSS alone can show a page's picture; this only changes which one, and measures what
// CSS cannot know. It is asynchronous, so it may run before the first paint or long after it.
import { page, readPage } from "./choice.js";
import { all, select } from "./dom.js";
import { remeasure } from "./measuring.js";
import { announce, show } from "./plates.js";

let opened; // the address and the summary of the page on show

/** Runs again whenever a theme may have swapped the page, or only its elements. */
const openPage = () => {
  const summary = select("meta[name=dither]")?.content;
  const address = location.pathname + location.search + summary;
  if (opened !== address) {
    readPage(summary);
    // Only the layer's plates outlast a page.
    show(page, opened ? all(".dither>i") : []);
    opened = address;
  }
  announce();
  remeasure();
};

const whenParsed = () => {
  // Material announces this page and each that it swaps in; a new head gives one away sooner.
  if (window.document$) window.document$.subscribe(openPage);
  else openPage();
  new MutationObserver(openPage).observe(document.head, { childList: true });
};

if (document.readyState === "loading") {
  openPage();
  addEventListener("DOMContentLoaded", whenParsed);
} else {
  whenParsed();
}
