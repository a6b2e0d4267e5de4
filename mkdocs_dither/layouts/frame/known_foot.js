// The build places the closing landscape for the theme's own footer. This moves it where a site has
// cleared that footer, or painted a clear one.
import { all, select } from "../layer/dom.js";
import { arrangers } from "../layer/measuring.js";
import { firstPainted } from "./footers.js";

arrangers.push(() => {
  const closing = select(".dither-closing[data-place=theme]");
  if (!closing) return;
  const painted = firstPainted(all(SITE.footers));
  const next = closing.nextElementSibling;
  if (painted) {
    if (painted !== next) painted.before(closing);
  } else if (next?.offsetHeight && next.matches(`${SITE.footers},footer *`)) {
    select(SITE.foot)?.append(closing);
  }
});
