// Reads and sets the controls of a form by their names. A checkbox is "yes" or "no".

/** @type {(form: HTMLFormElement) => (HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement)[]} */
const controls = (form) =>
  [...form.elements].filter(
    (element) =>
      element instanceof HTMLInputElement ||
      element instanceof HTMLSelectElement ||
      element instanceof HTMLTextAreaElement,
  );

/** @type {(control: Element) => control is HTMLInputElement & { type: "checkbox" }} */
const isCheckbox = (control) => control instanceof HTMLInputElement && control.type === "checkbox";

/** @type {(form: HTMLFormElement) => URLSearchParams} */
export function readForm(form) {
  const named = controls(form).filter((control) => control.name !== "" && !control.disabled);
  return new URLSearchParams(
    named.map((control) => [control.name, isCheckbox(control) ? (control.checked ? "yes" : "no") : control.value]),
  );
}

/**
 * Fills the form from `values`. A control goes back to its default if its value is missing, or is not one of its
 * options.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} values
 */
export function writeForm(form, values) {
  form.reset();
  for (const control of controls(form)) {
    const value = values.get(control.name);
    if (value === null) continue;
    if (isCheckbox(control)) control.checked = value === "yes";
    else if (!(control instanceof HTMLSelectElement)) control.value = value;
    else if ([...control.options].some((option) => option.value === value)) control.value = value;
  }
}
