// Seeds for deals.

/** @returns {string} A random one, unless `?seed=` in the address fixes it, for a test or a report. */
export const newSeed = () =>
  new URLSearchParams(location.search).get("seed") || crypto.getRandomValues(new Uint32Array(4)).join("-");
