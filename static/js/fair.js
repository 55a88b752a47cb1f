// Checks a finished match's deal in the player's own browser, against what the browser noted at the time.

import { dealRecord } from "./memory.js";
import { retrace } from "./retrace.js";

const CARDS = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const WORDS = { passed: "✓ Checked", failed: "✗ MISMATCH", partial: "– Not checked" };

const byId = (id) => document.getElementById(id);
const { match, hands } = byId("fair").dataset;
const [commitment, seed, cut] = ["commitment", "seed", "cut"].map((id) => byId(id).textContent);
const noted = dealRecord(match);
const NO_NOTES = "only the browser that played can tell.";
const NOT_LOADED = "the match could not be loaded. Reload to try again.";
const NO_HASH = "this browser can only work out fingerprints on a secure (https) page.";

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function shuffle(hand) {
  const keyed = await Promise.all(CARDS.map(async (card) => `${await sha256(`${seed}:${cut}:${hand}:${card}`)}${card}`));
  return keyed.sort().map((line) => line.slice(64));
}

const sorted = (cards) => [...cards].sort().join(" ");

/** Whether the replay of a hand starts from this deck: its list of the deck, and the cards that it lays out. */
async function replayShows(hand, deck) {
  const answer = await fetch(`/matches/${match}?hand=${hand}&bot=1`, { headers: { "HX-Request": "true" } });
  if (!answer.ok) throw new Error(`status ${answer.status}`);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const codes = (root) => [...root.querySelectorAll(".card[data-card]")].map((card) => card.dataset.card);
  const listed = [...page.querySelectorAll("[data-dealt]")].map((card) => card.dataset.dealt);
  const laidOut = [...page.querySelectorAll(".fan")].map((fan) => sorted(codes(fan)));
  const dealt = [sorted(deck.slice(0, 10)), sorted(deck.slice(10, 20))];
  return `${listed}` === `${deck}` && sorted(laidOut) === sorted(dealt) && `${codes(page.getElementById("pile"))}` === deck[20];
}

const judged = (holds, good, bad) => (holds ? ["passed", good] : ["failed", bad]);
const skipped = (what, why) => ["partial", `${what}: ${why}`];

async function checkSeed() {
  if (!crypto.subtle) return skipped("The secret and its fingerprint", NO_HASH);
  const hash = await sha256(seed);
  if (hash !== commitment || (noted && hash !== noted.commitment)) {
    return ["failed", "The secret does not match the fingerprint that was shown before the deal."];
  }
  if (noted?.cut) return ["passed", `The secret matches the fingerprint ${hash.slice(0, 8)}, which this browser noted before it cut.`];
  return skipped(`The secret does match the fingerprint ${hash.slice(0, 8)}. Whether that was shown before the deal`, NO_NOTES);
}

function checkCut() {
  if (!noted?.cut) return skipped("Whether the cut is the player’s", NO_NOTES);
  return judged(noted.cut === cut, "The cut is the one that this browser made.", "The cut is not the one that this browser sent.");
}

async function checkReplay(decks) {
  if (!decks) return skipped("The decks in the replay", NO_HASH);
  try {
    for (const [index, deck] of decks.entries()) {
      if (!(await replayShows(index + 1, deck))) return ["failed", `The replay of hand ${index + 1} has another deck than the secret and the cut give.`];
    }
  } catch {
    return skipped("The decks in the replay", NOT_LOADED);
  }
  return ["passed", `Each deck in the replay, ${decks.length} in all, is the one that the secret and the cut give.`];
}

async function checkCardsSeen(decks) {
  const what = "The cards shown during play";
  if (!decks || !noted?.sightings.length) return skipped(what, decks ? NO_NOTES : NO_HASH);
  const log = await fetch(`/matches/${match}/log`).then((answer) => answer.json()).catch(() => null);
  if (!log) return skipped(what, NOT_LOADED);
  const possible = new Set(retrace(decks, log.hands));
  const wrong = noted.sightings.find((seen) => !possible.has(seen));
  return judged(
    !wrong,
    "Every hand, discard and showdown that this browser showed you follows from those decks.",
    `In hand ${parseInt(wrong)}, you were shown other cards than the deck gives.`,
  );
}

const finding = byId("finding");
finding.textContent = "Checking…";
const decks = crypto.subtle && (await Promise.all(Array.from({ length: hands }, (_, index) => shuffle(index + 1))));
const checks = [await checkSeed(), checkCut(), await checkReplay(decks), await checkCardsSeen(decks)];
for (const [state, text] of checks) {
  const [item, mark] = [document.createElement("li"), document.createElement("b")];
  item.className = state;
  mark.textContent = WORDS[state];
  item.append(mark, " ", text);
  byId("checks").append(item);
}
byId("checks").hidden = false;

const worst = ["failed", "partial", "passed"].find((state) => checks.some(([found]) => found === state));
finding.classList.add(worst);
if (worst === "failed") finding.setAttribute("role", "alert");
finding.textContent = {
  failed: "This deal does NOT check out. Do not trust this match.",
  partial: `Not everything could be checked${noted ? "" : ": this browser did not play the match, or has since forgotten it"}.`,
  passed: "The deal was fair. Your own browser has checked it.",
}[worst];
