// One fragment is one dot. render/loop.py describes the atlas and the guide.
precision highp float;
precision highp int;

uniform highp sampler2D still, atlas, guide, ranks;
uniform vec3 stored[3]; // the rim, body and haze as `still` has them, 0 to 1
uniform vec3 inks[6]; // the same three calm, then vivid
uniform vec3 stops[2]; // of the vivid plate's mask, in dots from the canvas's left
uniform vec3 plates; // the opacity of the calm plate; and of that mask at its middle stop
uniform vec3 corner; // the sheet's column and row at the canvas's bottom left
uniform vec3 loop; // the atlas's planes; its frames, or 0 to shimmer; and its intensity
uniform vec3 clock; // the phase; and the share of dots that have left the still
out vec4 colour;

// render/patterns.py has the same hash, so a dot meets the threshold that it met in the still.
float chance(int index) {
  uint bits = uint(index);
  bits = (bits ^ bits >> 16) * 2146121005u;
  bits = (bits ^ bits >> 15) * 2221713035u;
  return float((bits ^ bits >> 16) >> 8) / 16777216.;
}

// How much of the calm plate one side of the mask leaves in sight, 0 to 1.
float calmness(float column, vec3 stops) {
  stops.z -= .5; // so that a dot which so much as touches the text column is wholly calm
  vec2 ramps = clamp((column - stops.xy) / max(stops.yz - stops.xy, .01), 0., 1.);
  return mix(ramps.x, ramps.y, plates.y);
}

void main() {
  ivec2 size = textureSize(still, 0), at = ivec2(corner) + ivec2(gl_FragCoord) * ivec2(1, -1);
  at.x %= size.x; // a strip repeats
  int index = at.y * size.x + at.x, tile = textureSize(ranks, 0).x;
  // No sheet has 2^22 dots, so the higher bits give each dot more numbers of its own.
  float start = chance(index + (1 << 22));
  bool moves = start < clock.y && texelFetch(guide, at, 0).r < .5;

  // On each of 48 beats, which every dot counts from its own start, one dot in 16 borrows the ink
  // of a neighbour. That shimmers, and leaves the density as it was.
  int pick = int(chance(index + (int(clock.x * 48. + start) % 48 + 2 << 22)) * 144.);
  if (moves && loop.y == 0. && pick < 9) at += ivec2(pick % 3, pick / 3) - 1;

  vec4 shown = texelFetch(still, clamp(at, ivec2(0), size - 1), 0);
  float threshold = tile > 1
    ? (dot(texelFetch(ranks, at % tile, 0).rg, vec2(65280, 255)) + .5) / float(tile * tile)
    : chance(index);

  // Half a cell from the edges, so that no plane of the atlas blends with the one beside it.
  vec2 edge = .5 * loop.xy / vec2(textureSize(atlas, 0));
  vec2 point = clamp((vec2(at) + .5) / vec2(size), edge, 1. - edge);
  float frame = clock.x * loop.y;
  float calm = calmness(gl_FragCoord.x, stops[0]) * calmness(-gl_FragCoord.x, -stops[1]);

  // What no band inks is the ground, or a lit sky's emblem, which has an ink of its own.
  colour = moves ? vec4(0) : shown * shown.a;
  for (int band = 2; band >= 0; band--) {
    bool inked = distance(shown, vec4(stored[band], 1)) < .003;
    if (moves && loop.y > 0.) {
      float plane = min(float(band), loop.x - 1.);
      // The texture repeats, so the last frame blends into the first.
      float sum = mix(
        textureLod(atlas, (point + vec2(plane, floor(frame))) / loop.xy, 0.).r,
        textureLod(atlas, (point + vec2(plane, ceil(frame))) / loop.xy, 0.).r,
        fract(frame)
      );
      sum *= sum;
      // The atlas is lossy, and its faintest errors would show as specks on bare ground.
      if (loop.z > 0.) sum = min(3. * sum + float(band - 2), 1.) * step(.004, sum) * loop.z;
      inked = threshold < sum;
    }
    if (inked) {
      // Premultiplied, as the vivid plate lies on the calm one.
      colour = mix(vec4(inks[band + 3], 1), vec4(inks[band], 1) * plates.x, calm);
    }
  }
}
