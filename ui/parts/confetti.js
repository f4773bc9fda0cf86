// Confetti, which ends by itself: a screen at rest draws nothing.
// It is drawn on a canvas, since the webview holds on to memory for every animated element.

import { prefersStillness } from "../app/dom.js";

const COLOURS = ["#ffcf52", "#fff", "#ffa726", "#8fb2ff", "#5ff0a0", "#ffcf52"];

/**
 * One piece's flight, in fractions of the canvas and in milliseconds.
 * @typedef {{ from: number[], to: number[], delay: number, time: number }} Flight
 */

/** @type {(from: number, to: number) => number} */
const between = (from, to) => from + Math.random() * (to - from);

const canvas = Object.assign(document.createElement("canvas"), { className: "confetti" });
canvas.setAttribute("aria-hidden", "true");
let nextFrame = 0;

/** A burst from the middle of `parent`, for a right answer. @param {HTMLElement} parent */
export function burst(parent) {
  const flight = () => ({
    from: [0.5, 0.45],
    to: [between(0.1, 0.9), between(0.08, 0.92)],
    delay: 0,
    time: between(900, 1400),
  });
  scatter(parent, Array.from({ length: 44 }, flight), (done) => 1 - (1 - done) ** 4);
}

/** A shower over all of `parent`, for a win. @param {HTMLElement} parent */
export function shower(parent) {
  const flight = () => {
    const x = Math.random();
    const [delay, time] = [between(0, 2800), between(2200, 3600)];
    return { from: [x, -0.03], to: [x + between(-0.1, 0.1), 1.1], delay, time };
  };
  scatter(parent, Array.from({ length: 220 }, flight), (done) => done);
}

/** @type {(parent: HTMLElement, flights: Flight[], ease: (done: number) => number) => void} */
function scatter(parent, flights, ease) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (prefersStillness() || !context) return;
  cancelAnimationFrame(nextFrame);
  parent.append(canvas);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const size = Math.min(innerWidth / 120, innerHeight / 80);
  const start = performance.now();
  // The page is painted again wherever the canvas is touched, so only the rows in use are wiped.
  let [top, bottom] = [0, height];

  const draw = () => {
    context.resetTransform();
    if (top < bottom) context.clearRect(0, top, width, bottom - top);
    [top, bottom] = [height, 0];
    const elapsed = performance.now() - start;
    if (!canvas.isConnected || flights.every(({ delay, time }) => elapsed > delay + time)) {
      return canvas.remove();
    }
    for (const [index, { from, to, delay, time }] of flights.entries()) {
      const done = (elapsed - delay) / time;
      if (done < 0 || done > 1) continue;
      const [x, y] = from.map((origin, axis) => origin + (to[axis] - origin) * ease(done));
      top = Math.min(top, Math.floor(y * height - size) - 1);
      bottom = Math.max(bottom, Math.ceil(y * height + size) + 1);
      context.setTransform(1, 0, 0, 1, x * width, y * height);
      context.rotate(index + ease(done) * ((index % 7) - 3) * 3);
      // Narrowing and widening, a piece seems to tumble.
      context.scale(Math.cos(index + elapsed / 160), 1);
      context.globalAlpha = Math.min(1, done * 14, (1 - done) * 5);
      context.fillStyle = COLOURS[index % COLOURS.length];
      context.fillRect(-size / 2, -size * 0.8, size, size * 1.6);
    }
    nextFrame = requestAnimationFrame(draw);
  };
  draw();
}
