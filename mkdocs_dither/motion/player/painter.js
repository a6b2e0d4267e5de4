// Everything that touches WebGL. The program is made once, and serves every plate.
/* exported upload, draw */
"use strict";

const layer = document.currentScript.parentNode;
const { dither } = layer;
const { motion } = dither;
const { gl } = motion;
const { canvas } = gl;
const SAMPLERS = ["still", "atlas", "guide", "ranks"];

const program = gl.createProgram();
SITE.shaders.forEach((source, unit) => {
  const shader = gl.createShader(unit ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
});
gl.linkProgram(program);
gl.useProgram(program);
// The images hold numbers, which no display profile may bend.
gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);

const places = {}; // looking one up may wait for the GPU, so it is done once
const placeOf = (name) => (places[name] ||= gl.getUniformLocation(program, name));

const bind = (texture, unit) => {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.uniform1i(placeOf(SAMPLERS[unit]), unit);
};

/** Makes textures from file names, by the name of their sampler. It fails if the GPU refuses one. */
const upload = (files) =>
  Promise.all(
    SAMPLERS.map(async (name, unit) => {
      const source = files[name] ? new Image() : new ImageData(1, 1);
      if (files[name]) await Object.assign(source, { src: new URL(files[name], dither.base) }).decode();
      const texture = gl.createTexture();
      bind(texture, unit);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
      if (gl.getError()) throw name;
      return texture;
    }),
  );

/** Draw in the canvas's top left corner. Uniforms are numbers in threes, named as in dots.frag. */
const draw = (textures, { width, height }, uniforms) => {
  textures.forEach(bind);
  for (const name in uniforms) gl.uniform3fv(placeOf(name), uniforms[name]);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.viewport(0, canvas.height - height, width, height);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
};
