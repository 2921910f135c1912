/** An exported run, or a round of Predict. */

import { pageData, startPlayer } from "./file-page.js";

/** @type {Payload & {picture: string, arrows: boolean}} */
const payload = pageData();
const player = await startPlayer(payload.palette);
player.load(payload, await player.replaysOf(payload.runs ?? []));
const known = payload.runs?.some(({ pictures }) => pictures.some(({ name }) => name === payload.picture));
Object.assign(player.viewing, { parents: payload.arrows }, known && { picture: payload.picture, finale: false });
player.draw();
