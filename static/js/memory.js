// What this browser remembers: how the hand is sorted, and its own record of each deal for the fairness check.

const PREFIX = "gin-garden:";
const DEALS_KEPT = 100;
const unsaved = new Map(); // stands in where storage is blocked or full

export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

export const dealRecord = (match) => recall(`deal:${match}`);

function keep(match, record) {
  const kept = recall("deals") ?? [];
  if (!kept.includes(match)) {
    if (kept.length >= DEALS_KEPT) remember(`deal:${kept.shift()}`, null);
    remember("deals", [...kept, match]);
  }
  remember(`deal:${match}`, record);
}

/** Note the commitment, and only then make a cut. A second tab or a retry gets the same one. */
export function cutFor(match, commitment) {
  if (!dealRecord(match)?.cut) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const cut = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    keep(match, { commitment, cut, sightings: [] });
  }
  return dealRecord(match).cut;
}

/** One moment of a hand: the player's cards, and the pile's top card or, at a showdown, the bot's cards. */
export const sighting = (hand, moves, own, other) => [hand, moves, [...own].sort().join(""), [...other].sort().join("")].join(" ");

/** Note the cards on show. */
export function witness(table) {
  const { match, commitment, hand, moves } = table.dataset;
  const codes = (selector) => [...table.querySelectorAll(selector)].map((card) => card.dataset.card);
  // A layoff is drawn among the other seat's cards.
  const faceUp = (own, other) => codes(`.laydown:${own} .slot:not(.laid) .card, .laydown:${other} .laid .card`);
  const [own, other] = table.querySelector("#hand")
    ? [codes("#hand .card"), codes("#pile .card:last-child")]
    : [faceUp("last-child", "first-child"), faceUp("first-child", "last-child")];
  if (!match || !own.length) return;
  const record = dealRecord(match) ?? { commitment, sightings: [] };
  keep(match, { ...record, sightings: [...new Set([...record.sightings, sighting(hand, moves, own, other)])] });
}
