// The emblem. Tracing its SVG would be a twentieth of a launch, so a small copy is drawn first, and
// the SVG only where that one would be enlarged.

import { keptPainted } from "./pictures.js";

const small = Object.assign(new Image(), { src: "images/emblem.webp" });

/** Comes before anything else here is used. */
export const emblemLoaded = small.decode();

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, size: number) => void} */
export function drawEmblem(context, x, y, size) {
  const isMuchSmaller = size * context.getTransform().a < small.width / 2;
  context.imageSmoothingQuality = isMuchSmaller ? "high" : "low";
  context.drawImage(small, x, y, size, size);
}

/** By the name of its place, so that coming back to a screen draws nothing. @type {Map<string, HTMLCanvasElement>} */
const emblems = new Map();

/** The emblem for a place on screen. @param {string} className Sizes it. */
export function emblemFor(className) {
  const known = emblems.get(className);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { className });
  canvas.setAttribute("aria-hidden", "true");
  emblems.set(className, canvas);
  return keptPainted(canvas, (context, width) => {
    drawEmblem(context, 0, 0, width);
    if (width > small.width) sharpen(context);
  });
}

/** @param {CanvasRenderingContext2D} context */
function sharpen(context) {
  const traced = Object.assign(new Image(), { src: "images/emblem.svg" });
  traced.onload = () => {
    const { width, height } = context.canvas;
    context.clearRect(0, 0, width, height);
    context.drawImage(traced, 0, 0, width, height);
  };
}
