/** From a place's number back to the place, as solvers/space.py numbers them. */

/** A cell outside the grid. @param {number} pair @returns {Spot} */
function unpaired(pair) {
  const total = Math.floor((Math.sqrt(8 * pair + 1) - 1) / 2);
  const second = pair - (total * (total + 1)) / 2;
  const signed = (/** @type {number} */ part) => (part % 2 ? -(part + 1) / 2 : part / 2);
  return [signed(total - second), signed(second)];
}

/** @param {number} number @param {number} width @returns {Spot} */
export function cellOf(number, width) {
  return number >= 0 ? [Math.floor(number / width), number % width] : unpaired(-2 - number);
}

/** The place as a sentence takes it. @param {Space} space @param {number} number */
export function nameOf(space, number) {
  if (number === -1) return "";
  switch (space.kind) {
    case "positions":
      return number >= 0 ? number : number + 1;
    case "vertices":
    case "discovered":
      return space.names[number];
    case "cells":
      return `(${cellOf(number, space.width)})`;
    default: {
      const { height, width, states } = space;
      if (number < 0) return `(${unpaired(Math.floor((-2 - number) / states))},${(-2 - number) % states})`;
      return `(${cellOf(number % (height * width), width)},${Math.floor(number / (height * width))})`;
    }
  }
}
