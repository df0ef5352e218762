// Buttons that copy text.

const NOTICE_MS = 1500;

/** @type {(button: HTMLButtonElement, text: () => string) => void} */
export function copyOnClick(button, text) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), NOTICE_MS);
    } catch {
      // The clipboard API is only available in a secure context (HTTPS or localhost).
      prompt("Copy this:", text());
    }
  });
}
