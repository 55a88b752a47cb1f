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
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

export function dealRecord(match) {
  return (recall("deals") ?? []).find((record) => record.match === match);
}

function keep(record) {
  const others = (recall("deals") ?? []).filter(({ match }) => match !== record.match);
  remember("deals", [...others, record].slice(-DEALS_KEPT));
}

/** Note the commitment, and only then make a cut. A second tab or a retry gets the same one. */
export function cutFor(match, commitment) {
  if (!dealRecord(match)?.cut) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const cut = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    keep({ match, commitment, cut, hands: {} });
  }
  return dealRecord(match).cut;
}

/** Note the cards on show, and where in the deck they must have been. A first sighting is never overwritten. */
export function witness(table) {
  const { match, commitment, hand, upcard, dealer, stock, beats } = table.dataset;
  const cards = [...table.querySelectorAll("#hand .card")].map((card) => card.dataset.card);
  if (!match || !cards.length) return;
  const record = dealRecord(match) ?? { match, commitment, hands: {} };
  const seen = (record.hands[hand] ??= { upcard, draws: {} });
  if (!beats.startsWith("me ")) seen.dealt ??= { from: dealer === "1" ? 10 : 0, cards: cards.sort().join(" ") };
  const drawn = table.querySelector("#hand .drawn .card");
  if (drawn) seen.draws[51 - stock] ??= drawn.dataset.card;
  keep(record);
}
