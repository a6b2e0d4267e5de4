// One picture's playback: for each of its stills, by file name, the inks and the loop to play.
"use strict";

Object.assign(document.currentScript.parentNode.dither.motion.playback, SITE);
