// Numbers that last for a visit, in all of its tabs. Where storage is blocked, they last for this document.
import { base } from "./dom.js";

const VISIT_MS = 30 * 60_000; // a visit ends this long after its last page
const memory = {};

/** Passes a number to `change`, and keeps and returns the result. One that was never kept is 0. */
export const remember = (name, change) => {
  const key = `dither ${name} ${base.pathname}`;
  let value;
  try {
    // A tab that has stayed open keeps its own number after the shared one has expired.
    const [shared, time] = String(localStorage[key]).split(",");
    const before = Number(Date.now() - time < VISIT_MS ? shared : sessionStorage[key]) || 0;
    value = change(before);
    if (value || before) {
      localStorage[key] = `${value},${Date.now()}`;
      sessionStorage[key] = value;
    }
  } catch {
    value ??= change(memory[name] || 0);
  }
  memory[name] = value;
  return value;
};
