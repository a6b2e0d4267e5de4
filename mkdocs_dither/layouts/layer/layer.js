// The layer, whose attributes choose the picture for every plate.
import { select } from "./dom.js";

export const layer = select("body>.dither");
