// Calls for frames no faster than asked, and backs off on a device that cannot keep up.

const JITTER_MS = 4; // a display's ticks wander, and a frame this late keeps its place in the beat
const WAKE_MS = 12; // how long before a frame is due to start asking the display for one
const LATE_MS = 36; // two ticks of a 60 Hz display, and the jitter
const PATIENCE = 15; // late frames, net of punctual ones, before each step down

/** `onFrame` gets the seconds since the last frame. `onTooSlow` follows the second step down. */
export const createPacer = (onFrame, onTooSlow) => {
  let timer, request, rate, last;
  let due = 0;
  let strain = 0;
  let slowdown = 1;

  const ask = () => {
    request = requestAnimationFrame(tick);
  };

  const tick = (now) => {
    if (now >= due) {
      const isLate = last && now - due > LATE_MS;
      strain = isLate ? strain + 1 : Math.max(0, strain - 1);
      if (strain > PATIENCE) {
        if (slowdown > 1) return onTooSlow();
        slowdown = 2;
        strain = 0;
      }
      const period = (1000 * slowdown) / rate;
      // After a stall the picture carries on from where it was, rather than leaping.
      onFrame(last ? Math.min(now - last, 2 * period) / 1000 : 0);
      last = now;
      due = Math.max(due, now - JITTER_MS) + period;
    }
    // A timer, unlike a chain of animation frames, lets the browser sleep in between.
    timer = setTimeout(ask, due - performance.now() - WAKE_MS);
  };

  /** Sets the frames a second; 0 stops. */
  return (fps) => {
    if (fps === rate) return;
    clearTimeout(timer);
    cancelAnimationFrame(request);
    last = 0;
    rate = fps;
    if (fps) ask();
  };
};
