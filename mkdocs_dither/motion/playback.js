// One picture's playback: for each of its stills, by file name, the inks and the loop to play.
import { offer } from "./loader.js";

offer(SITE);
