// Shortcuts, and what a key or a click has landed on.

/** @param {EventTarget | null} target */
export function isTextField(target) {
  return (
    target instanceof Element &&
    target.matches("textarea, input:is([type=text], [type=search], [type=password])")
  );
}

/** A drop-down list looks for the option that begins with what is typed. @param {EventTarget | null} target */
export const takesLetters = (target) => isTextField(target) || target instanceof HTMLSelectElement;

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** @param {EventTarget | null} target */
export function controlAt(target) {
  return target instanceof Element
    ? target.closest("button, label, input, select, textarea")
    : null;
}

/**
 * Shortcuts of a screen, by lower-case `key`. They rest while a dialog is open, and all but Escape
 * rest in a text field or a drop-down list.
 * @param {Record<string, () => unknown>} handlers
 * @param {AbortSignal} signal
 */
export function onKeys(handlers, signal) {
  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const key = event.key.toLowerCase();
    const isTyping = takesLetters(event.target) && key !== "escape";
    const isChord = event.ctrlKey || event.altKey || event.metaKey;
    const handler = handlers[key];
    if (!handler || isTyping || isChord || event.defaultPrevented || isDialogOpen()) return;
    event.preventDefault();
    handler();
  };
  document.addEventListener("keydown", handle, { signal });
}
