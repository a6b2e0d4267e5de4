// The build places the closing landscape for the theme's own footer. This moves it where a site has
// cleared that footer, or painted a clear one.
import { select } from "../layer/dom.js";
import { arrangers } from "../layer/measuring.js";
import { allFooters, firstPainted } from "./footers.js";

arrangers.push(() => {
  const closing = select(".dither-closing[data-place=theme]");
  if (!closing) return;
  const painted = firstPainted(allFooters());
  const next = closing.nextElementSibling;
  if (painted) {
    if (painted !== next) painted.before(closing);
  } else if (next?.offsetHeight && next.matches(`${SITE.footers},footer *`)) {
    select(SITE.foot)?.append(closing);
  }
});
