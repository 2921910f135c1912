/** Which guide a payload calls for. */

import { AskingStop, questionsOf } from "./asking-stop.js";
import { Breaking } from "./breaking.js";
import { ByHand } from "./by-hand.js";
import { FirstStop } from "./first-stop.js";
import { LessonStop } from "./lesson.js";
import { Quiz } from "./quiz.js";
import { Trying } from "./trying.js";

/** @param {import("../player.js").Player} player @param {Payload} payload */
export function guideFor(player, payload) {
  const { stop, practice, questions } = payload;
  if (stop)
    return new (stop.task ? FirstStop : questionsOf(payload).length ? AskingStop : LessonStop)(player, payload, stop);
  if (practice?.mode === "search") return new ByHand(player, payload);
  if (practice?.mode === "try") return new Trying(player, payload);
  if (practice?.mode === "break") return new Breaking(player, payload);
  return questions?.length ? new Quiz(player, payload) : null;
}
