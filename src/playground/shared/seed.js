// Seeds for deals.

/** @returns {string} A random seed, unless `?seed=` in the URL fixes it, for a test or a bug report. */
export const newSeed = () =>
  new URLSearchParams(location.search).get("seed") || crypto.getRandomValues(new Uint32Array(4)).join("-");
