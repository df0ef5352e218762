// Buttons that copy text.

const NOTICE_MS = 2000;

/** @type {(button: HTMLButtonElement, text: () => string | undefined) => void} There is no text if it is too long. */
export function copyOnClick(button, text) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const copy = text();
    try {
      if (copy !== undefined) await navigator.clipboard.writeText(copy);
      button.textContent = copy === undefined ? "Too long for a link" : "Copied";
      setTimeout(() => (button.textContent = label), NOTICE_MS);
    } catch {
      // The clipboard API is only available in a secure context (HTTPS or localhost).
      prompt("Copy this:", copy);
    }
  });
}
