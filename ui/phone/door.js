// Getting in: the form, and the token that brings this browser back to its seat.

import { field, fill, find } from "../app/dom.js";

const form = find(document, ".door");
const [code, name] = form.querySelectorAll("input");
code.value = new URLSearchParams(location.search).get("code") ?? "";

/** A browser may forbid storage, and then the seat lasts as long as the page. @returns {Record<string, string>} */
function storage() {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

export const kept = storage();
name.value = kept.name ?? "";

/** @param {(application: { code: string, name: string }) => void} apply */
export function onApply(apply) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    kept.name = name.value;
    apply({ code: code.value.replace(/\D/g, ""), name: name.value.slice(0, 200) });
  });
}

/** @param {boolean} isWanted The host may have names given out instead. */
export function askForName(isWanted) {
  name.parentElement?.toggleAttribute("hidden", !isWanted);
}

/** @type {(refusal?: string, reason?: string) => void} */
export function showDoor(refusal = field(form, "refusal").textContent ?? "", reason = "") {
  const isNew = form.hidden || field(form, "refusal").textContent !== refusal;
  form.hidden = false;
  if (reason === "dismissed") code.value = "";
  fill(form, { refusal });
  if (isNew) (reason === "code" || !code.value ? code : name).focus();
}

export function hideDoor() {
  form.hidden = true;
  fill(form, { refusal: "" });
}
