/** A random name. A page on plain HTTP has no `crypto.randomUUID`. */

export function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {unknown} value */
export function isToken(value) {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value);
}
