// Everything that touches WebGL. The program and its textures are made once, and refilled.
/* exported createPainter */
"use strict";

const createPainter = (gl) => {
  const program = gl.createProgram();
  SITE.shaders.forEach((source, unit) => {
    const shader = gl.createShader(unit ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return;
  gl.useProgram(program);
  // The images hold numbers, which no display profile may bend.
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);

  ["still", "atlas", "guide"].forEach((sampler, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.uniform1i(gl.getUniformLocation(program, sampler), unit);
  });

  const places = {}; // looking one up may wait for the GPU, so it is done once
  return {
    /** Whether the GPU took the image. */
    upload(source, unit) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
      return !gl.getError();
    },

    /** Numbers in threes, by the name of their uniform in dots.frag. */
    set(uniforms) {
      for (const key in uniforms) {
        gl.uniform3fv((places[key] ||= gl.getUniformLocation(program, key)), uniforms[key]);
      }
    },

    draw() {
      gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    },
  };
};
