"""The reading promise, from screenshots: each text run against the worst pixel behind it."""

import json

import numpy as np

from tests.support.pixels import luminance

# Each line of text in the window: its box, its colour as bytes, and whether it is body text.
TEXT_RUNS = """() => {
  const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const runs = [];
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    let opacity = 1;
    for (let up = parent; up; up = up.parentElement) opacity *= getComputedStyle(up).opacity;
    if (!opacity) continue;
    paint.clearRect(0, 0, 1, 1);
    paint.fillStyle = getComputedStyle(parent).color;
    paint.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = paint.getImageData(0, 0, 1, 1).data;
    const range = new Range();
    range.selectNode(node);
    // What a scrolling sidebar or a code block cuts off is not on show.
    const frames = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
    for (let up = parent; up !== document.body; up = up.parentElement) {
      const { overflowY, position } = getComputedStyle(up);
      if (overflowY === "auto" || overflowY === "scroll") frames.push(up.getBoundingClientRect());
      if (position === "fixed") break;
    }
    for (const box of range.getClientRects()) {
      const edge = (side, pick) => pick(box[side], ...frames.map((frame) => frame[side]));
      const [left, top] = ["left", "top"].map((side) => edge(side, Math.max));
      const [right, bottom] = ["right", "bottom"].map((side) => edge(side, Math.min));
      if (right - left < 2 || bottom - top < 2) continue;
      runs.push({
        text: node.data.trim().slice(0, 30),
        box: [left, top, right, bottom].map(Math.round),
        colour: [red, green, blue],
        alpha: (alpha / 255) * opacity,
        body: parent.matches("p, p > a") && !parent.closest("footer, nav, #toc"),
      });
    }
  }
  return JSON.stringify(runs); // Playwright is slow to pass many small objects
}"""
HIDE_TEXT = """*:not(.dither-plate), ::before, ::after {
  -webkit-text-fill-color: transparent !important;
  text-decoration-color: transparent !important;
  transition: none !important;
  animation: none !important;
}"""


def text_runs(tab):
    return json.loads(tab.page.evaluate(TEXT_RUNS))


def worst_ratio(run, pixels):
    left, top, right, bottom = run["box"]
    packed = np.unique(pixels[top:bottom, left:right].astype(np.uint32) @ [65536, 256, 1])
    behind = np.stack([packed >> 16, packed >> 8 & 255, packed & 255], axis=-1)
    text = behind + (np.array(run["colour"]) - behind) * run["alpha"]
    one, other = luminance(text) + 0.05, luminance(behind) + 0.05
    return float((np.maximum(one, other) / np.minimum(one, other)).min())


def broken_promises(runs, pixels, bare, contrast="readable"):
    """`pixels` and `bare` show the same view with and without the artwork, their text hidden."""
    assert len(runs) > 3, "there is no text to judge"
    broken = []
    for run in runs:
        before, after = worst_ratio(run, bare), worst_ratio(run, pixels)
        held = run["body"] or contrast == "strict"
        if after < 0.85 * before or (held and after < 4.5 <= before):
            broken.append(f"{run['text']!r} at {run['box']}: {before:.2f} to {after:.2f}")
    return broken


def view(tab):
    """The text runs in a tab's window, and the pixels behind them."""
    tab.add_style(HIDE_TEXT).settle()
    return text_runs(tab), tab.pixels()


def view_without_layer(tab):
    """The same view with every plate hidden, and nothing moved."""
    hide = """(hidden) => document.querySelectorAll(".dither, .dither-plate").forEach((part) => {
      part.style.visibility = hidden ? "hidden" : "";
    })"""
    tab.page.evaluate(hide, True)
    bare = tab.pixels()
    tab.page.evaluate(hide, False)
    return bare
