// How each outcome is named and drawn. Each has a sign of its own, so colour is never needed.

import { findAs } from "../../app/dom.js";
import { remPixels } from "../../app/geometry.js";

/** @import { ReportOutcome } from "rust" */

/** @type {Record<ReportOutcome, { word: string, icon: string, ink: string, fill: string }>} */
export const OUTCOMES = {
  right: { word: "Acierto", icon: "check", ink: "#5ff0a0", fill: "#0b3f35" },
  wrong: { word: "Fallo", icon: "cross", ink: "#fff", fill: "#c21f31" },
  unanswered: { word: "Sin responder", icon: "dash", ink: "#1d1200", fill: "#ffcf52" },
  absent: { word: "No participó", icon: "dot", ink: "#b9c8f5", fill: "transparent" },
  annulled: { word: "Anulada", icon: "void", ink: "#b9c8f5", fill: "#1a2555" },
  swapped: { word: "Cambiada", icon: "swap", ink: "#b9c8f5", fill: "#1a2555" },
};

const HEIGHT_REM = 1.6;
/** Of the icons' own grid. */
const UNITS = 24;

/**
 * Gives a function that paints a run of cells as one canvas. As elements, a screenful of them takes
 * WebKit several frames to paint.
 * @param {number} widthRem Of each cell.
 */
export function cellPainter(widthRem) {
  const scale = remPixels() * devicePixelRatio;
  const [step, height] = [widthRem * scale, Math.round(HEIGHT_REM * scale)];
  const tiles = new Map(
    Object.entries(OUTCOMES).map(([outcome, look]) => [outcome, tile(look, step, height)]),
  );
  /** @param {ReportOutcome[]} outcomes */
  return (outcomes) => {
    const context = blank(Math.round(outcomes.length * step), height);
    for (const [place, outcome] of outcomes.entries())
      context.drawImage(
        /** @type {HTMLCanvasElement} */ (tiles.get(outcome)),
        Math.round(place * step),
        0,
      );
    const { canvas } = context;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    return canvas;
  };
}

/** @type {(look: typeof OUTCOMES.right, width: number, height: number) => HTMLCanvasElement} */
function tile({ icon, ink, fill }, width, height) {
  const context = blank(Math.floor(width), height);
  const gap = Math.round(height / 20);
  context.fillStyle = fill;
  context.fillRect(gap, 0, Math.floor(width) - 2 * gap, height);
  const size = 0.72 * height;
  context.setTransform(size / UNITS, 0, 0, size / UNITS, (width - size) / 2, (height - size) / 2);
  Object.assign(context, { strokeStyle: ink, lineWidth: 3, lineCap: "round", lineJoin: "round" });
  const path = findAs(document, `#${icon} path`, SVGPathElement);
  context.stroke(new Path2D(path.getAttribute("d") ?? ""));
  return context.canvas;
}

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This keeps the pixels in main memory, rather than behind a software OpenGL.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (context);
}
