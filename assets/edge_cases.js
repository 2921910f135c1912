/** Tells Python that the page's styles have come, and keeps what is asked about in the address for a reload. */

import { setParameters } from "./player/hosts/address.js";

/**
 * @param {{data: {address: Record<string, string>, waiting: string},
 *   setStateValue: (name: string, value: unknown) => void}} component
 */
export default function mount({ data: { address, waiting }, setStateValue }) {
  if (waiting) setStateValue("styled", waiting);
  setParameters("edge-cases", address);
}
