// One picture's cues: for each of its stills, by file name, the inks and the reel to play.
"use strict";

Object.assign(document.currentScript.parentNode.dither.motion.cues, SITE);
