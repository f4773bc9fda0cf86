// The studio's light, painted over the stage. It changes by cuts, as a lighting desk's cues do:
// a fade would paint the whole window in every frame.

/**
 * @typedef {object} Lighting
 * @property {number} [tension] From 1 to 3: how far the house lights are down.
 * @property {number} [closeness] From 0 to 5: how far the spotlights have closed in.
 * @property {boolean} [isGolden] For a safety net, or the top prize.
 * @property {boolean} [isCentred] On the window, where there is no ladder beside the board.
 */

export const CLOSEST = 5;

const DIMMING = ["transparent", "#04032059", "#0c0113a1"];
/** Where each spotlight hangs, to either side of what it lights, in widths of the window. */
const LAMPS = [-0.39, -0.21, 0.21, 0.39];
/** The middle of the board, from the window's left and its top. */
const [BOARD_X, BOARD_Y] = [0.41, 0.62];

/** @type {(context: CanvasRenderingContext2D, width: number, height: number, lighting: Lighting) => void} */
export function paintLight(context, width, height, lighting) {
  const { tension = 1, closeness = 0, isGolden, isCentred } = lighting;
  context.save();
  context.scale(width, height);
  context.translate(isCentred ? 0.5 : BOARD_X, 0);
  context.fillStyle = isGolden ? "#140900a6" : DIMMING[tension - 1];
  context.fillRect(-1, 0, 2, 1);
  if (isGolden) paintSpotlights(context, "255 190 60", 0.2, 0.3);
  else if (closeness > 0) {
    const share = closeness / CLOSEST;
    const dark = context.createRadialGradient(0, BOARD_Y, 0.1, 0, BOARD_Y, 0.95 - share * 0.5);
    dark.addColorStop(0, "transparent");
    dark.addColorStop(1, "#010108");
    context.fillStyle = dark;
    context.fillRect(-1, 0, 2, 1);
    const colour = closeness === CLOSEST ? "255 200 110" : "130 170 255";
    paintSpotlights(context, colour, 0.2 - share * 0.13, 0.14 + share * 0.16);
  }
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, colour: string, spread: number, strength: number) => void} */
function paintSpotlights(context, colour, spread, strength) {
  const beam = context.createLinearGradient(0, 0, 0, 1);
  // Faint at the top, where the score and the lifelines must stay readable.
  beam.addColorStop(0, `rgb(${colour} / ${strength / 8})`);
  beam.addColorStop(0.28, `rgb(${colour} / ${strength / 3})`);
  beam.addColorStop(0.85, `rgb(${colour} / 0)`);
  context.fillStyle = beam;
  context.globalCompositeOperation = "lighter";
  for (const lamp of LAMPS) {
    const foot = lamp * (spread * 3.5 - 0.35);
    // Three cones inside one another give a beam its soft edge.
    for (const half of [spread, spread * 0.75, spread * 0.45])
      context.fill(new Path2D(`M${lamp} -0.04L${foot - half} 0.9H${foot + half}z`));
  }
}
