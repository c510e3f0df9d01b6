// The other end of a Thinker.

import init from "../wasm/games.js";
import * as exported from "./jobs.js";

const jobs = { ...exported };
const ready = init();

/** @param {MessageEvent<{name: keyof typeof jobs, input: never}>} message */
self.onmessage = async ({ data: { name, input } }) => {
  try {
    await ready;
    self.postMessage({ answer: await jobs[name](input) });
  } catch (cause) {
    console.error(cause);
    self.postMessage({});
  }
};
