// A show and its seats, kept current over one connection.
import { api, Problem, sleep } from "./api.js";

/**
 * @typedef {{held: string[], sold: string[], blocked: string[], places?: number, show_version: string}} Taken
 * @typedef {object} Show what the pages' scripts use of GET /v1/shows/{id}
 * @property {string} id
 * @property {"scheduled" | "paused" | "cancelled"} status
 * @property {"open" | "not_open" | "paused" | "closed" | "cancelled"} sales online
 * @property {string} movie
 * @property {string} screen_id
 * @property {string} screen
 * @property {string} starts_at
 * @property {string} ends_at
 * @property {string} time_zone
 * @property {string} format
 * @property {string} language
 * @property {number} seats_total
 * @property {string} currency
 * @property {boolean} [unreserved]
 * @property {{kind: string, type: string, price: number, member_price?: number, members_only?: boolean}[]} prices
 */

const states = /** @type {const} */ (["held", "sold", "blocked"]);
const pollPeriod = 3000;
const pollsBetweenSockets = 4;

/** The connections, by show. @type {Map<string, {listeners: Set<(taken: Taken) => void>, last?: Taken, close: () => void}>} */
const connections = new Map();

/**
 * Calls back with all the taken seats whenever they may have changed.
 * @param {string} showID
 * @param {(taken: Taken) => void} changed
 * @returns {() => void} stops watching
 */
export function watchSeats(showID, changed) {
  const connection = connections.get(showID) ?? {
    listeners: new Set(),
    close: listen(showID, (taken) => {
      connection.last = taken;
      for (const listener of connection.listeners) listener(taken);
    }),
  };
  connections.set(showID, connection);
  connection.listeners.add(changed);
  const { last } = connection;
  if (last) queueMicrotask(() => connection.listeners.has(changed) && changed(last));
  return () => {
    if (!connection.listeners.delete(changed) || connection.listeners.size) return;
    connections.delete(showID);
    connection.close();
  };
}

/**
 * Calls back with the show, read afresh, whenever its time, screen, plan, prices or sales may have changed.
 * A callback that throws a Problem is called again later.
 * @param {string} showID
 * @param {(show: Show | null) => unknown} changed gets null once the show has been deleted
 * @param {string} [version] the show_version that the page was drawn from. Without it the show is read at the start too
 * @returns {() => void} stops watching
 */
export function watchShow(showID, changed, version) {
  let latest = version;
  let reading = false;

  async function read() {
    reading = true;
    while (version !== latest) {
      // Everyone who watches the show hears of a change in the same instant.
      await sleep(Math.random() * 1000);
      const wanted = latest;
      try {
        const show = await api("GET", `/v1/shows/${encodeURIComponent(showID)}`, undefined, { limit: 10_000 })
          .catch((error) => (error.status === 404 ? null : Promise.reject(error)));
        if (version !== latest) await changed(show);
        version = wanted;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        await sleep(pollPeriod);
      }
    }
    reading = false;
  }

  const stop = watchSeats(showID, (taken) => {
    latest = taken.show_version;
    if (!reading) read();
  });
  return () => {
    stop();
    changed = () => {};
    latest = version;
  };
}

/**
 * Listens on a WebSocket, and polls while there is none.
 * @param {string} showID
 * @param {(taken: Taken) => void} changed
 */
function listen(showID, changed) {
  const path = `/v1/shows/${encodeURIComponent(showID)}`;
  /** @type {Taken} */
  let taken = { held: [], sold: [], blocked: [], show_version: "" };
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
    const polled = await api("GET", `${path}/seats`).catch((error) => (error.status === 404 ? { ...taken, show_version: "deleted" } : null));
    if (polled && !live) changed(polled);
  }

  connect();
  // Pages that lost their sockets together must not come back together.
  const polling = setInterval(poll, pollPeriod * (0.75 + Math.random() / 2));
  return () => {
    clearInterval(polling);
    socket.close();
  };
}
