// Finding and filling elements. Text always goes in as text, never as markup.

/**
 * @template {Element} Type
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => Type} type
 * @returns {Type}
 */
export function findAs(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`No ${type.name} matches ${selector}`);
  return found;
}

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export const find = (root, selector) => findAs(root, selector, HTMLElement);

/** @type {(root: ParentNode, name: string) => HTMLElement} */
export const field = (root, name) => find(root, `[data-field="${name}"]`);

/** @type {(root: ParentNode, action: string) => HTMLButtonElement} */
export const button = (root, action) =>
  findAs(root, `[data-action="${action}"]`, HTMLButtonElement);

/**
 * Any text may be a user's, in any script, so each runs in its own direction.
 * @type {(element: HTMLElement, text: string) => HTMLElement}
 */
export function setText(element, text) {
  // Rewriting the same values would still cost a layout.
  if (element.dir !== "auto") element.dir = "auto";
  if (element.textContent === text) return element;
  // WebKit loses a click if the text under the pointer is replaced while the button is down.
  const { firstChild: only, lastChild } = element;
  if (text && only instanceof Text && only === lastChild) only.data = text;
  else element.textContent = text;
  return element;
}

/**
 * Sets the text of each named field.
 * @template {ParentNode} Root
 * @param {Root} root
 * @param {Record<string, string | number>} texts
 */
export function fill(root, texts) {
  for (const [name, text] of Object.entries(texts)) setText(field(root, name), String(text));
  return root;
}

/** What is typed in the copy's fields runs in its own direction too. @param {HTMLTemplateElement} template */
export function copyOf(template) {
  const copy = document.importNode(template.content, true);
  for (const typed of copy.querySelectorAll("textarea, [type=text], [type=search]"))
    typed.setAttribute("dir", "auto");
  return copy;
}

/**
 * A copy of the one element in a template.
 * @param {ParentNode} root The screen that holds it, or `document` for the shared ones.
 * @param {string} name
 */
export function stamp(root, name) {
  const template = findAs(root, `[data-template="${name}"]`, HTMLTemplateElement);
  return find(copyOf(template), "*");
}

/** @type {(list: HTMLElement, texts: string[]) => void} */
export function fillList(list, texts) {
  list.replaceChildren(...texts.map((text) => setText(document.createElement("li"), text)));
}

/**
 * Of the parts that have a `data-about`, hides those that name none of the subjects.
 * @type {(root: ParentNode, ...subjects: string[]) => void}
 */
export function showOnlyAbout(root, ...subjects) {
  for (const part of root.querySelectorAll("[data-about]")) {
    const isWanted = subjects.some((subject) => part.matches(`[data-about~="${subject}"]`));
    part.toggleAttribute("hidden", !isWanted);
  }
}

/** Points the first icon inside `root` at a symbol of index.html. @type {(root: ParentNode, name: string) => void} */
export function setIcon(root, name) {
  const use = findAs(root, "use", SVGUseElement);
  if (use.getAttribute("href") !== `#${name}`) use.setAttribute("href", `#${name}`);
}

/**
 * Handles clicks on the `data-action` buttons inside `root`, present or yet to come.
 * @param {HTMLElement} root
 * @param {Record<string, (pressed: HTMLElement) => unknown>} handlers
 * @param {AbortSignal} [signal]
 */
export function onActions(root, handlers, signal) {
  /** @param {Event} event */
  const handle = ({ target }) => {
    const pressed = target instanceof Element ? target.closest("[data-action]") : null;
    if (pressed instanceof HTMLElement) handlers[pressed.dataset.action ?? ""]?.(pressed);
  };
  root.addEventListener("click", handle, { signal });
}

/**
 * Shows, or with no message clears, the fault beside a field.
 * @param {HTMLElement} input Its `aria-describedby` names where the message goes.
 * @param {string} [message]
 */
export function showFault(input, message = "") {
  input.setAttribute("aria-invalid", String(message !== ""));
  const root = /** @type {ParentNode} */ (/** @type {unknown} */ (input.getRootNode()));
  find(root, `#${input.getAttribute("aria-describedby")}`).textContent = message;
}

/**
 * Wraps a request so that only the answer to the latest call is used.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @param {(answer: Answer) => void} use
 */
export function latestOnly(request, use) {
  let calls = 0;
  return async () => {
    const call = ++calls;
    const answer = await request();
    if (call === calls) use(answer);
  };
}

/** On Linux the query may never match, and Rust sets the attribute instead. */
export const prefersStillness = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ||
  document.documentElement.hasAttribute("data-still");

/** Resolves once what has been drawn so far is on screen. @returns {Promise<void>} */
export const painted = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Clicks a control if it is there, so that its key does exactly what a click would. @type {(root: ParentNode, selector: string) => void} */
export function press(root, selector) {
  /** @type {HTMLElement | null} */ (root.querySelector(selector))?.click();
}
