// A show's seats, kept current.
import { api } from "./api.js";

/** @typedef {{held: string[], sold: string[], blocked: string[]}} Taken */

const states = /** @type {const} */ (["held", "sold", "blocked"]);
const pollPeriod = 3000;
const pollsBetweenSockets = 4;

/**
 * Calls back with all the taken seats whenever they may have changed: from a
 * WebSocket, or while there is none by polling.
 * @param {string} showID
 * @param {(taken: Taken) => void} changed
 */
export function watchSeats(showID, changed) {
  const path = `/v1/shows/${encodeURIComponent(showID)}`;
  /** @type {Taken} */
  let taken = { held: [], sold: [], blocked: [] };
  /** @type {WebSocket} */
  let socket;
  let live = false;
  let polls = 0;

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/live`);
    socket.onclose = () => {
      live = false;
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "change") {
        const moved = new Set([...states, "free"].flatMap((state) => message[state]));
        for (const state of states) message[state].push(...taken[state].filter((seat) => !moved.has(seat)));
      }
      live = true;
      taken = message;
      changed(taken);
    };
  }

  async function poll() {
    if (live || document.hidden) return;
    if (++polls % pollsBetweenSockets === 0 && socket.readyState === WebSocket.CLOSED) connect();
    const polled = await api("GET", `${path}/seats`).catch(() => null);
    if (polled && !live) changed(polled);
  }

  connect();
  // Pages that lost their sockets together must not come back together.
  setInterval(poll, pollPeriod * (0.75 + Math.random() / 2));
}
