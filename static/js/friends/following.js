// Hearing that a match has changed: by its event stream, and by asking whenever there is none.

import { isStreaming, onEvent, onNews, streamFrom } from "../stream.js";
import { ask } from "../trouble.js";

const TICK_MS = 3000;
const NET_MS = 30000; // a stream can die without a word

/** `moved(seq, table)` is called for a move, with the table's HTML if that came too, and `told(company)` with each answer about the other person. */
export function follow(url, { moved, told, unseated }) {
  let askedAt = -Infinity;
  let asked = 0;

  async function askAfter() {
    const number = ++asked;
    askedAt = Date.now();
    const { response } = await ask(`${url}/company`);
    if (response?.status === 404) return unseated();
    const company = response?.ok && (await response.json().catch(() => null));
    if (number !== asked) return;
    if (!company) return (askedAt = -Infinity);
    told(company);
    moved(company.seq);
  }

  streamFrom(`${url}/events`);
  onNews(askAfter);
  onEvent("company", askAfter);
  onEvent("message", ({ data }) => {
    if (document.hidden) return askAfter();
    const { seq, table } = JSON.parse(data);
    if (table && askedAt > -Infinity) askedAt = Date.now(); // the stream is alive, and so is the other person
    moved(seq, table);
  });
  setInterval(() => (isStreaming() && Math.abs(Date.now() - askedAt) < NET_MS) || askAfter(), TICK_MS);
  document.addEventListener("visibilitychange", () => document.hidden && askAfter());
  return askAfter;
}
