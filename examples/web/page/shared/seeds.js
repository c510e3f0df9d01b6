// Where chance comes from.

const given = new URLSearchParams(location.search).get("seed")?.match(/^\d+$/)?.[0];

/** A source of seeds: random ones, or with `?seed=N` in the address, N and then those after it. */
export function seeds() {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  let next = given ? BigInt(given) : random;
  return () => next++;
}
