// State that survives a reload. The URL holds what a shared link should reproduce, and `sessionStorage` holds the rest.

/** In characters. Browsers ignore URLs that are much longer than this. */
const LONGEST_ADDRESS = 1_000_000;

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string) => void} */
export function remember(key, text) {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
  } catch {
    // Storage may be full or forbidden. The page still works, and a reload begins afresh.
  }
}

/** @type {(view: string, values: URLSearchParams) => string} */
export const addressOf = (view, values) => `#${view}?${values}`;

/**
 * Puts a view's state in the URL. It replaces the history entry, so that Back leaves the view instead of stepping
 * through its earlier states.
 * @type {(view: string, values: URLSearchParams) => void}
 */
export function showAddress(view, values) {
  const address = addressOf(view, values);
  history.replaceState(null, "", address.length <= LONGEST_ADDRESS ? address : `#${view}`);
  remember(view, String(values));
}

/** The link to what is shown; undefined if that was too long for the URL. */
export const currentLink = () => (location.hash.includes("?") ? location.href : undefined);
