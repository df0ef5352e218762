// What outlives a reload. A view's address holds what a link should reproduce, and the tab's storage holds the rest.

/** Browsers ignore much longer ones. */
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
 * Puts a view's state in the address bar, in place of its last one, so that Back leaves the view.
 * @type {(view: string, values: URLSearchParams) => void}
 */
export function showAddress(view, values) {
  const address = addressOf(view, values);
  history.replaceState(null, "", address.length <= LONGEST_ADDRESS ? address : `#${view}`);
  remember(view, String(values));
}
