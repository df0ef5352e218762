// Seeds for deals.

/** @returns {string | undefined} The seed that `?seed=` in the URL fixes, for a test or a bug report. */
export const fixedSeed = () => new URLSearchParams(location.search).get("seed") || undefined;
