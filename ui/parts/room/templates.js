// The markup of the room's parts.

import { stamp } from "../../app/dom.js";
import { fetchMarkup } from "../../app/markup.js";

const { content } = await fetchMarkup("parts/room/room");

/** @param {string} name */
export const roomPart = (name) => stamp(content, name);
