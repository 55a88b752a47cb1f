// Hearing that a match has changed: by its event stream, and by asking whenever there is none.

import { isStreaming, onEvent, onNews, streamFrom } from "../stream.js";
import { ask } from "../trouble.js";

const TICK_MS = 3000;
const NET_MS = 30000; // a stream can die without a word

/** A stream of the HTML, or nothing in a browser that cannot unpack it, whose page then asks for the table. */
function unpacked(table) {
  if (!table || !window.DecompressionStream) return null;
  const bytes = Uint8Array.from(atob(table), (letter) => letter.charCodeAt(0));
  return new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
}

/** `moved(seq, html)` is called for a move, with the table if that came too, and `told(company)` with each answer about the other person. */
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
    if (table && askedAt > -Infinity) askedAt = Date.now(); // the stream is alive, and will tell of anything else
    moved(seq, unpacked(table));
  });
  setInterval(() => (isStreaming() && Math.abs(Date.now() - askedAt) < NET_MS) || askAfter(), TICK_MS);
  document.addEventListener("visibilitychange", () => document.hidden && askAfter());
  return askAfter;
}
