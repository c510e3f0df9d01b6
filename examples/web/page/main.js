// Fetches the rest of the page. It imports nothing, so that it can tell of any part that fails.

/** Loading goes on after this, in case the connection is only slow. */
const PATIENCE_MS = 10_000;

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));

/** @param {string} text */
function offerRetry(text) {
  const message = Object.assign(document.createElement("p"), { role: "alert", textContent: text });
  const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
  retry.onclick = () => location.reload();
  loading.replaceChildren(message, retry);
}

const stalled = "The games are taking longer than they should to load. You can wait, or try again.";
const watch = setTimeout(() => offerRetry(stalled), PATIENCE_MS);
try {
  const compiled = import("./wasm/games.js").then((games) => games.default());
  const [{ start }] = await Promise.all([import("./choice.js"), compiled]);
  start();
  loading.hidden = true;
} catch (cause) {
  console.error(cause);
  offerRetry("The games did not load. Check your connection, and that WebAssembly is allowed.");
}
clearTimeout(watch);

export {};
