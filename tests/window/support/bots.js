// Phones with no page: each speaks the room's protocol and keeps its latest view.

import { once } from "node:events";
import { WebSocket } from "ws";
import { until } from "./desktop.js";
import { rightOption, rightOrder } from "./player.js";

/** From "Jugar juntos". Gives what a phone needs to join. */
export async function openRoom(app) {
  await app.act("open-room");
  await app.waitForText("[data-field=room-url]", "http://");
  const [url, code] = [await app.field("room-url"), await app.field("room-code")];
  return { url, code, folder: app.folder };
}

export class Bot {
  static async join(room, name) {
    const socket = new WebSocket(`${room.url.replace("http", "ws")}/ws`);
    const bot = Object.assign(new Bot(), { socket, name, folder: room.folder });
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      if (message.type === "view") bot.view = message;
    });
    // The app is killed at the end of every test.
    socket.on("error", () => socket.terminate());
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "join", code: room.code, name }));
    await bot.until("a seat", (view) => view);
    return bot;
  }

  static async joinAll(room, names) {
    const bots = [];
    for (const name of names) bots.push(await Bot.join(room, name));
    return bots;
  }

  until(what, holds) {
    return until(`${what} for ${this.name}`, () => this.view && holds(this.view));
  }

  send(cue) {
    this.socket.send(JSON.stringify({ turn: this.view.turn, ...cue }));
  }

  async letter(rightly) {
    await this.until("a question", (view) => view.can_answer);
    const right = rightOption(this.folder, this.view.question);
    const open = this.view.answers.filter(({ state }) => state !== "removed");
    return open.find(({ text }) => (text === right) === rightly).letter;
  }

  async answer(rightly) {
    this.send({ type: "answer", letter: await this.letter(rightly) });
    await this.until("its answer", (view) => view.chosen);
  }

  async race(rightly) {
    await this.until("a race", (view) => view.part?.kind === "racing");
    const { question, answers } = this.view;
    const items = rightOrder(
      question,
      answers.map(({ text }) => text),
    );
    const order = items.map((item) => answers.find(({ text }) => text === item).letter);
    this.send({ type: "order", order: rightly ? order : order.toReversed() });
    await this.until("its order", (view) => view.part.order);
  }
}
