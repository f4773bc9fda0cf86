// A winner's cheque. It is drawn, so that the picture that is saved is the one on screen.

import * as backend from "../app/backend.js";
import { amount } from "../app/format.js";
import { drawEmblem } from "./emblem.js";
import { notifySaved } from "./notices.js";
import { keptPainted } from "./pictures.js";

/** @import { Cheque } from "rust" */
/** @typedef {CanvasRenderingContext2D} Pen */

/** Everything is placed on a sheet of this size, which is also that of the saved picture. */
const [WIDTH, HEIGHT] = [1800, 800];
const [INK, GOLD, FAINT] = ["#0b1547", "#b07a10", "#4a5488"];
/** The column right of the emblem. */
const [LEFT, RIGHT] = [520, 1710];

/** A canvas that shows the cheque as large as fits in it. @type {(cheque: Cheque, signal: AbortSignal) => Promise<HTMLElement>} */
export async function chequeFor(cheque, signal) {
  await document.fonts.load("800 1em Montserrat", cheque.payee + cheque.unit);
  const canvas = Object.assign(document.createElement("canvas"), { className: "cheque" });
  canvas.setAttribute("role", "img");
  canvas.setAttribute(
    "aria-label",
    `Cheque de ${amount(cheque.amount, cheque.unit)} para ${cheque.payee}`,
  );
  /** @type {(pen: Pen, width: number, height: number) => void} */
  const draw = (pen, width, height) => {
    const scale = Math.min(width / WIDTH, height / HEIGHT);
    pen.setTransform(
      scale,
      0,
      0,
      scale,
      (width - WIDTH * scale) / 2,
      (height - HEIGHT * scale) / 2,
    );
    drawCheque(pen, cheque);
  };
  return keptPainted(canvas, draw, signal);
}

/** @param {Cheque} cheque */
export async function saveCheque(cheque) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) drawCheque(pen, cheque);
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (picture) notifySaved(await backend.exportCheque(await picture.arrayBuffer()));
}

/** @type {(pen: Pen, cheque: Cheque) => void} */
function drawCheque(pen, { payee, amount: sum, unit, in_words, title }) {
  drawPaper(pen);
  drawEmblem(pen, 45, 85, 400);
  /** @type {(text: string, x: number, y: number, size: number, style?: { weight?: number, colour?: string, align?: CanvasTextAlign, room?: number }) => void} */
  const write = (text, x, y, size, style = {}) => {
    const { weight = 600, colour = FAINT, align = "left", room = RIGHT - LEFT } = style;
    pen.font = `${weight} ${size}px Montserrat, sans-serif`;
    const fitted = size * Math.min(1, room / pen.measureText(text).width);
    pen.font = `${weight} ${fitted}px Montserrat, sans-serif`;
    Object.assign(pen, { fillStyle: colour, textAlign: align });
    pen.fillText(text, x, y);
  };
  write(title, 245, 580, 46, { weight: 800, colour: "#ffcf52", align: "center", room: 390 });
  // On two lines, so that it can be read in the smallest window.
  const today = new Date();
  const day = today.toLocaleDateString("es", { day: "numeric", month: "long" });
  for (const [at, line] of [day, `de ${today.getFullYear()}`].entries())
    write(line, 245, 655 + at * 52, 42, { colour: "#fff", align: "center", room: 400 });
  write("BANCO DEL SABER", LEFT, 150, 50, { weight: 800, colour: GOLD, room: 520 });

  pen.fillStyle = INK;
  pen.fill(new Path2D(`M1060 135l45-70H${RIGHT - 45}l45 70-45 70H1105z`));
  write(amount(sum, unit), 1385, 165, 84, {
    weight: 800,
    colour: "#ffcf52",
    align: "center",
    room: 540,
  });

  write("Páguese por este cheque a", LEFT, 275, 42);
  write(payee, LEFT, 405, 124, { weight: 800, colour: INK });
  const lines = inLines(in_words.replace(/^./, (first) => first.toUpperCase()));
  for (const [at, line] of lines.entries()) {
    const [y, size] = lines.length === 1 ? [545, 62] : [502 + at * 52, 44];
    write(line, LEFT, y, size, { weight: 700, colour: INK });
  }
  write("Sin más fondos que el mérito", LEFT, 715, 40, { room: 640 });
  pen.fillStyle = GOLD;
  for (const y of [442, 572]) pen.fillRect(LEFT, y, RIGHT - LEFT, 3);

  Object.assign(pen, { strokeStyle: "#2450d8", lineWidth: 6, lineCap: "round", lineJoin: "round" });
  pen.stroke(
    new Path2D(
      `M1290 725c30-40 55-125 68-112s-12 85-4 92 38-92 52-88-6 84 8 86 24-44 33-42-2 38 10 38
       30-75 40-72-14 70 2 72 26-40 38-36-8 34 8 34 50-50 70-40-300 75-230 78 240-25 310-50`,
    ),
  );
}

/** One line, or two of about the same length. @param {string} words */
function inLines(words) {
  const middle = words.indexOf(" ", words.length / 2);
  return words.length > 46 && middle > 0
    ? [words.slice(0, middle), words.slice(middle + 1)]
    : [words];
}

/** @param {Pen} pen */
function drawPaper(pen) {
  const paper = pen.createLinearGradient(0, 0, WIDTH, HEIGHT);
  paper.addColorStop(0, "#fffaea");
  paper.addColorStop(1, "#f6e3ac");
  pen.fillStyle = paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);

  // The woven waves of a banknote.
  Object.assign(pen, { strokeStyle: "#d9a93a38", lineWidth: 2 });
  for (let wave = 0; wave < 14; wave++) {
    pen.beginPath();
    for (let x = 470; x <= WIDTH; x += 19)
      pen.lineTo(
        x,
        400 + Math.sin(x / 170 + wave * 0.45) * (210 + 150 * Math.cos(x / 410 + wave * 0.2)),
      );
    pen.stroke();
  }
  pen.fillStyle = INK;
  pen.fillRect(0, 0, 470, HEIGHT);
  Object.assign(pen, { strokeStyle: "#e9b23a", lineWidth: 14, lineJoin: "miter" });
  pen.strokeRect(7, 7, WIDTH - 14, HEIGHT - 14);
  pen.lineWidth = 2;
  pen.strokeRect(26, 26, WIDTH - 52, HEIGHT - 52);
}
