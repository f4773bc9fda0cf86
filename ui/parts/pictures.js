// The stage and other pictures, drawn once into canvases of exactly their size on screen.
// With no graphics card, scaling the photograph or tracing a drawing again would take most of every
// frame; a canvas is only copied.

import { paintLight } from "./light.js";

/** @import { Lighting } from "./light.js" */
/** @typedef {(context: CanvasRenderingContext2D, width: number, height: number) => void} Draw */

const stage = Object.assign(new Image(), { src: "images/stage.jpg" });

const HOUSE_LIGHTS = { tension: 1, closeness: 0, isGolden: false, isCentred: false };
/** @type {Lighting} */
let lighting = HOUSE_LIGHTS;

/**
 * Gives a canvas one pixel for each of the screen's, and calls `draw` unless it had them already.
 * @param {HTMLCanvasElement} canvas
 * @param {Draw} draw
 * @param {boolean} [isStale] Draws even if the size has not changed.
 */
function paint(canvas, draw, isStale = false) {
  const { left, right, top, bottom } = canvas.getBoundingClientRect();
  const [width, height] = [
    [left, right],
    [top, bottom],
  ].map(([from, to]) => Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
  const isSameSize = width === canvas.width && height === canvas.height;
  if (width === 0 || (isSameSize && !isStale)) return;
  // Setting the size, even to the same one, allocates the pixels anew.
  if (!isSameSize) Object.assign(canvas, { width, height });
  // This keeps the pixels in main memory, rather than behind a software OpenGL.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) draw(context, width, height);
}

/** Called with the first screen, so that the two are painted as one. @param {boolean} [isStale] */
export function paintStage(isStale) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(".stage"));
  paint(
    canvas,
    (context, width, height) => {
      const scale = Math.max(width / stage.width, height / stage.height);
      const [wide, high] = [stage.width * scale, stage.height * scale];
      context.drawImage(stage, (width - wide) / 2, (height - high) / 2, wide, high);
      paintLight(context, width, height, lighting);
    },
    isStale,
  );
}

/** Comes before anything else here is used. */
export async function setUpStage() {
  await stage.decode();
  window.addEventListener("resize", () => paintStage());
}

/** @param {Lighting} wanted With nothing in it, the house lights. */
export function lightStage(wanted) {
  const next = { ...HOUSE_LIGHTS, ...wanted };
  if (JSON.stringify(next) === JSON.stringify(lighting)) return;
  lighting = next;
  paintStage(true);
}

/** Draws in a canvas whenever its size changes. @type {(canvas: HTMLCanvasElement, draw: Draw, signal?: AbortSignal) => HTMLCanvasElement} */
export function keptPainted(canvas, draw, signal) {
  const sizes = new ResizeObserver(() => paint(canvas, draw));
  sizes.observe(canvas);
  signal?.addEventListener("abort", () => sizes.disconnect());
  return canvas;
}
