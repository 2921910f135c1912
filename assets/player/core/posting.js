/** Asking the server again and again, for a teacher's tab and for a phone. */

/** The status is 0 if the connection fails or falls silent. @param {string | URL} address @param {unknown} sent @param {number} patience in milliseconds */
export async function post(address, sent, patience, request = new AbortController()) {
  const timer = setTimeout(() => request.abort(), patience);
  try {
    const response = await fetch(address, { method: "POST", body: JSON.stringify(sent), signal: request.signal });
    return { status: response.status, reply: response.ok ? await response.json() : null };
  } catch {
    return { status: 0, reply: null };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} time in milliseconds @param {AbortSignal} signal ends it early */
export function pause(time, signal) {
  return new Promise((end) => {
    setTimeout(end, signal.aborted ? 0 : time);
    signal.addEventListener("abort", end);
  });
}
