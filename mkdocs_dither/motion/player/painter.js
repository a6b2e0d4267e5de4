// Everything that touches WebGL. The program is made once, and serves every plate.
import { base } from "../../layouts/layer/dom.js";
import { loaded } from "../loader.js";

const gl = loaded["motion.js"].getContext();
export const { canvas } = gl;
const SAMPLERS = ["still", "atlas", "guide", "ranks"];

const program = gl.createProgram();
const addShader = (type, source) => {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
};
addShader(gl.VERTEX_SHADER, SITE.vertexShader);
addShader(gl.FRAGMENT_SHADER, SITE.fragmentShader);
gl.linkProgram(program);
gl.useProgram(program);
// The images hold numbers, which no display profile may bend.
gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);

const places = {}; // looking one up may wait for the GPU, so it is done once
const placeOf = (name) => {
  places[name] ||= gl.getUniformLocation(program, name);
  return places[name];
};

const bind = (texture, unit) => {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.uniform1i(placeOf(SAMPLERS[unit]), unit);
};

const decode = async (file) => {
  const image = new Image();
  image.src = new URL(file, base);
  await image.decode();
  return image;
};

/** Makes textures from file names, by the name of their sampler. It fails if the GPU refuses one. */
export const upload = (files) =>
  Promise.all(
    SAMPLERS.map(async (name, unit) => {
      const source = files[name] ? await decode(files[name]) : new ImageData(1, 1);
      const texture = gl.createTexture();
      bind(texture, unit);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
      if (gl.getError()) throw new Error(name);
      return texture;
    }),
  );

export const discard = (textures) => textures.forEach((texture) => gl.deleteTexture(texture));

/** Draws in the canvas's top left corner. Uniforms are numbers in threes, named as in dots.frag. */
export const draw = (textures, { width, height }, uniforms) => {
  textures.forEach(bind);
  for (const name in uniforms) gl.uniform3fv(placeOf(name), uniforms[name]);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.viewport(0, canvas.height - height, width, height);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
};
