/** An answer is one short text, its value: see bfslab/model/answers.py. */

import { nameOf } from "./space.js";

const NUMBER = /^-?[0-9]{1,12}(\.[0-9]{1,3})?$/;

/** Null for a text that is no number. @param {string} text */
export function numberValue(text) {
  return NUMBER.test(text.trim()) ? String(Number(text)) : null;
}

/** @param {Space} space @param {number} place */
export function placeValue(space, place) {
  return String(nameOf(space, place));
}

/** For a number or a place that nobody foresaw too. @param {Question} question @param {string} value */
export function optionFor({ options, elsewhere }, value) {
  const option = options.find((each) => each.value === value);
  return { value, label: option?.label ?? value, right: option?.right ?? false, why: option?.why ?? elsewhere ?? "" };
}
