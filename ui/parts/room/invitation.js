// The QR code, the address and the room's code.

import { fill, findAs } from "../../app/dom.js";

/** @type {(box: HTMLElement, room: import("rust").RoomView) => void} */
export function drawInvitation(box, { url, address, code, qr }) {
  const image = findAs(box, "img", HTMLImageElement);
  if (image.dataset.url === url) return;
  image.dataset.url = url;
  // With no scheme, a phone's browser may try HTTPS or search the web for it.
  fill(box, { "room-url": `http://${address}`, "room-code": code });
  const source = URL.createObjectURL(new Blob([qr], { type: "image/svg+xml" }));
  image.addEventListener("load", () => URL.revokeObjectURL(source), { once: true });
  image.src = source;
}
