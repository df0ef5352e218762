// The ways in which a text reaches the Inspect view besides typing: a chosen file, a drop and a paste.

import { byId } from "../shared/dom.js";

/** @type {(file: File) => Promise<string | undefined>} Unlike `file.text()`, a FileReader decodes UTF-16 everywhere. */
export const readFile = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => resolve(typeof reader.result === "string" ? reader.result : undefined));
    reader.readAsText(file);
  });

/**
 * @param {HTMLElement} view
 * @param {HTMLTextAreaElement} box Takes pasted text by itself.
 * @param {(source: File | string | undefined) => void} take There is no source if what came is no text.
 */
export function startIntake(view, box, take) {
  /** @type {(file?: File, text?: string) => void} */
  const offer = (file, text) => take(file && !/^(image|audio|video)\//.test(file.type) ? file : text || undefined);
  const chooser = byId("snapshot-file", HTMLInputElement);
  byId("open-file", HTMLElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) offer(chooser.files[0]);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => view.hidden || event.preventDefault());
  addEventListener("drop", (event) => {
    if (view.hidden || !event.dataTransfer) return;
    event.preventDefault();
    offer(event.dataTransfer.files[0], event.dataTransfer.getData("text"));
  });
  addEventListener("paste", (event) => {
    const data = event instanceof ClipboardEvent && !view.hidden ? event.clipboardData : undefined;
    if (!data || (event.target === box && data.getData("text"))) return;
    event.preventDefault();
    offer(data.files[0], data.getData("text"));
  });
}
