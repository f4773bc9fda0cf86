// A full room answering at once, against a bare axum server that sends the same messages.

import { once } from "node:events";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { BINARY } from "../tests/window/support/app.js";
import { openRoom } from "../tests/window/support/bots.js";
import { kill } from "../tests/window/support/desktop.js";
import { lastMatch } from "../tests/window/support/host.js";
import { against, median, memoryOf, percentile, withApp } from "./measure.js";

/** @import { App } from "../tests/window/support/app.js" */
/** @import { Desktop } from "../tests/window/support/desktop.js" */

const BARE_SERVER = join(dirname(BINARY), "examples/bare_server");
const PHONES = 300;
const QUESTIONS = 9;
/** Milliseconds after which every message has arrived. */
const QUIET = 1000;

/** On a clock that the page shares. */
const now = () => performance.timeOrigin + performance.now();

/** Notes when each message arrives and parses nothing meanwhile, so that it weighs little. */
class Crowd {
  /** @type {{ socket: WebSocket, heard: { at: number, text: Buffer }[] }[]} */
  phones = [];

  /** @type {(url: string, size: number, greeting?: (number: number) => object) => Promise<Crowd>} */
  static async connect(url, size, greeting) {
    const crowd = new Crowd();
    for (let number = 1; number <= size; number++) {
      const phone = { socket: new WebSocket(`${url.replace("http", "ws")}/ws`), heard: [] };
      phone.socket.on("message", (text) => phone.heard.push({ at: now(), text }));
      phone.socket.on("error", () => phone.socket.terminate());
      await once(phone.socket, "open");
      if (greeting) phone.socket.send(JSON.stringify(greeting(number)));
      crowd.phones.push(phone);
    }
    return crowd;
  }

  /**
   * Runs `cause`, and gives what each phone has heard once all is quiet again.
   * @template Result
   * @param {() => Result} cause
   */
  async after(cause) {
    for (const phone of this.phones) phone.heard = [];
    const result = await cause();
    await sleep(QUIET);
    return { result, heard: this.phones.map(({ heard }) => heard) };
  }

  /** Milliseconds from the time that `publish` gives to the last phone's first message, and that message. @param {() => Promise<number> | number} publish */
  async question(publish) {
    const { result: start, heard } = await this.after(publish);
    const last = Math.max(...heard.map(([first]) => first.at));
    return { milliseconds: last - start, view: `${heard[0][0].text}` };
  }

  /** All answer at once. @type {(turn: number, afterTheLast?: () => void) => Promise<{ slowest: number, heard: { text: Buffer }[][] }>} */
  async answer(turn, afterTheLast) {
    const send = ({ socket }, number) => {
      const sent = now();
      socket.send(JSON.stringify({ type: "answer", turn, letter: "ABCD"[number % 4] }));
      return sent;
    };
    const { result: sent, heard } = await this.after(() => {
      const times = this.phones.map(send);
      afterTheLast?.();
      return times;
    });
    const waits = heard.map(([first], number) => first.at - sent[number]);
    return { slowest: percentile(waits, 0.99), heard };
  }
}

/** Runs in the page. The wait lets the driver fall silent first. @param {string} action */
function clickSoon(action) {
  setTimeout(() => {
    window.clickedAt = performance.timeOrigin + performance.now();
    document.querySelector(`[data-action=${action}]`).click();
  }, 300);
}

/** Runs in the page. @param {number} milliseconds */
function countFrames(milliseconds) {
  window.frameRate = (async () => {
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < milliseconds; count++)
      await new Promise(requestAnimationFrame);
    return (1000 * count) / (performance.now() - start);
  })();
}

/** One question in the game, and then its messages from the bare server. @type {(app: App, guests: Crowd, echoed: Crowd, action: string) => Promise<Record<string, number>>} */
async function playQuestion(app, guests, echoed, action) {
  await app.waitFor(`[data-action=${action}]:enabled`);
  const asked = await guests.question(async () => {
    await app.evaluate(clickSoon, action);
    await sleep(800);
    return app.evaluate(() => window.clickedAt);
  });
  const { turn } = JSON.parse(asked.view);
  await app.evaluate(countFrames, QUIET);
  const answered = await guests.answer(turn);
  const frames = await app.evaluate(() => window.frameRate);
  const counts = answered.heard.map((heard) => {
    const views = heard.map(({ text }) => JSON.parse(text));
    if (!views[0].chosen) throw new Error(`An answer was not taken: ${heard[0].text}`);
    const reveal = views.findIndex(({ phase }) => phase === "reveal");
    if (reveal < 0) throw new Error("A phone did not hear the reveal");
    return reveal + 1;
  });

  const sendToAll = (view) => echoed.phones.at(-1).socket.send(`!${view}`);
  const bareAsked = await echoed.question(() => {
    sendToAll(asked.view);
    return now();
  });
  const bareAnswered = await echoed.answer(turn, () => sendToAll(answered.heard[0].at(-1).text));
  return {
    question: asked.milliseconds,
    bareQuestion: bareAsked.milliseconds,
    answer: answered.slowest,
    bareAnswer: bareAnswered.slowest,
    messages: Math.max(...counts),
    frames,
  };
}

/** Gives each question's figures, and the memory at three moments. @type {(desktop: Desktop, size: number, echoed: Crowd) => Promise<{ rounds: Record<string, number>[], empty: number, seated: number, played: number }>} */
function playMatch(desktop, size, echoed) {
  const settings = { ...lastMatch("todos", [], { length: `${QUESTIONS + 1}` }), sound: true };
  return withApp(desktop, { settings }, async (app) => {
    const memoryAtRest = () => sleep(4000).then(() => memoryOf(app.service.pid));
    await app.act("together", "together");
    const { url, code } = await openRoom(app);
    const empty = await memoryAtRest();
    const joining = (number) => ({ type: "join", code, name: `Jugador ${number}` });
    const guests = await Crowd.connect(url, size, joining);
    await app.waitForText("[data-field=guest-count]", `${size}`);
    const seated = await memoryAtRest();
    const rounds = [];
    for (let number = 0; number < QUESTIONS; number++)
      rounds.push(await playQuestion(app, guests, echoed, number ? "continue" : "start"));
    return { rounds, empty, seated, played: await memoryAtRest() };
  });
}

/** @type {import("./main.js").Part} */
export async function room(desktop, report) {
  const server = desktop.spawn(BARE_SERVER, [], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [port] = await once(server.stdout, "data");
    const echoed = await Crowd.connect(`http://127.0.0.1:${Number(port)}`, PHONES);
    const { rounds, empty, seated, played } = await playMatch(desktop, PHONES, echoed);
    // Any match takes memory, for its screens and its sound.
    const forTwo = await playMatch(desktop, 2, echoed);

    const all = (figure) => rounds.map((round) => round[figure]);
    const compared = (own, bare) => against(median(all(own)), median(all(bare)), "ms");
    const more = (memory, other) => `${(memory - other).toFixed(0)} MB more`;
    report("Answer to acknowledgement, 99th percentile", compared("answer", "bareAnswer"));
    report("Question to the last phone", compared("question", "bareQuestion"));
    report("Messages to a phone, from its answer to the reveal", `${Math.max(...all("messages"))}`);
    report("Memory of a full room, against an empty one", more(seated, empty));
    report("Memory after its match, against one with two phones", more(played, forTwo.played));
    report("Memory after its match, against the empty room", more(played, empty));
    report("The stage's frame rate while they answer", `${median(all("frames")).toFixed(0)} fps`);
  } finally {
    await kill(server);
  }
}
