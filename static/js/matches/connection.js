// The table's talk with the server. A move carries the table's seq, so sending it twice can never play it twice.

import { noteAnswered, noteSent } from "./memory.js";
import { say } from "../messages.js";
import { asAnswer, ask, clearWarning, load, silence, warn } from "../trouble.js";

const RETRY_MS = [500, 1000, 2000, 4000];
const TRIES = 3;
const LONGEST_HOLD_MS = 10000;

const table = () => document.getElementById("table");

let pending = null; // the move that is on its way
let resigning = false; // asked for while another move was on its way
let undos = 0; // asked for while another was on its way
let behind = false; // news was asked for while a move was on its way
let heard = 0; // the latest seq heard of while a move was on its way
let asked = 0; // counts requests, so that an overtaken answer is not shown
let retryNow = () => {};
const holds = new Set();

const inMatch = () => Boolean(table().dataset.match); // or else in an exercise
const isCutOff = () => document.body.classList.contains("offline");

function showCutOff({ cause }) {
  document.body.classList.add("offline");
  const next = resigning || pending === "resign" ? "resigning" : inMatch() ? "matchSafe" : "placeKept";
  warn(`${cause} ${say(next)}`, { stays: true });
}

function showConnected() {
  if (isCutOff()) clearWarning();
  document.body.classList.remove("offline");
}

/** Keep the table as it is, under a dragging finger for one, until the function that this gives is called. */
export function holdAnswers() {
  let release;
  const hold = new Promise((resolve) => (release = resolve)).then(() => holds.delete(hold));
  holds.add(hold);
  setTimeout(release, LONGEST_HOLD_MS);
  return release;
}

/** The answer is read at once, so that being held does not count as a time-out. */
async function afterHolds(answer) {
  const text = await answer.text();
  while (holds.size && !document.hidden) await Promise.all(holds);
  return new Response(text || null, answer);
}

/** One request, whose answer takes the table's place. Gives its failure, or null. */
async function request(method, path, values, getAnswer = fetch) {
  const number = ++asked;
  const before = table();
  let accepted = false;
  const wanted = ({ response }) => {
    accepted = response.status === 200;
    return number === asked;
  };
  const fetchAndWait = async (...sent) => afterHolds(await getAnswer(...sent));
  if (values?.move) noteSent(before.dataset, values.move);
  const failure = await load(method, path, { target: "#table", swap: "outerHTML", values, wanted, fetch: fetchAndWait });
  if (values?.move && accepted && table() !== before) noteAnswered(before.dataset, table().dataset, values.move);
  if (!failure) showConnected();
  return failure;
}

const askForNews = () => request("GET", table().dataset.url, { seen: table().dataset.seq });
const showSent = (html) => request("GET", table().dataset.url, {}, () => asAnswer(html));

/** The server does not know how far an exercise has got, and its table would be the question all over again. */
async function askIfThere() {
  const { failure = null } = await ask("/ping");
  if (!failure) showConnected();
  return failure;
}

/** Wait until the server answers, and show a match as it then stands. */
async function reconnect(failure) {
  for (let attempt = 0; failure; attempt++) {
    showCutOff(failure);
    await new Promise((resume) => {
      retryNow = resume;
      setTimeout(resume, RETRY_MS[Math.min(attempt, RETRY_MS.length - 1)]);
    });
    failure = await (inMatch() ? askForNews() : askIfThere());
  }
}

/** Whether a move that was meant for the table `then` is still to be made. */
function stillDue(move, then) {
  const now = table().dataset;
  if (move === "resign") return now.phase !== "over";
  if (resigning) return false;
  // A friend's cut or Next hand also moves the table on, and leaves ours to be made.
  if (/^(cut|next)/.test(move)) return now.phase === then.phase && now.hand === then.hand && !("waiting" in now);
  return now.seq === then.seq;
}

/** Send a move, again if need be, unless the table turns out to have moved on. Gives the last failure, or null. */
async function deliver(move) {
  const then = table().dataset;
  for (let tries = 1; ; tries++) {
    const failure = await request("POST", then.url, { move, seq: table().dataset.seq });
    if (!failure) return null;
    await reconnect(failure);
    if (!stillDue(move, then)) return null;
    if (tries === TRIES) return failure;
  }
}

/** Moves go one at a time. Only an undo or a resignation waits its turn: any other was meant for a table that is about to change. */
export async function sendMove(move) {
  if (pending) {
    if (move === "undo" && pending === "undo") undos++;
    if (move !== "resign" || pending === "resign") return;
    resigning = true;
    warn(say("resigning"), { stays: true });
    return retryNow();
  }
  const before = table();
  let failure;
  pending = move;
  document.body.classList.add("waiting");
  try {
    failure = await deliver(move);
  } finally {
    pending = null;
    document.body.classList.remove("waiting");
  }
  if (undos && !failure && !resigning && table().querySelector("#undo:enabled")) {
    undos--;
    return sendMove("undo");
  }
  undos = 0;
  if (resigning) {
    resigning = false;
    if (stillDue("resign")) return sendMove("resign");
    return warn(say("resignedLate"));
  }
  const retry = () => stillDue(move, before.dataset) && sendMove(move);
  if (failure) warn(`${say("notSent")} ${failure.cause}`, { retry });
  // The page cuts by itself, so after a refusal there would be nothing to tap.
  else if (move.startsWith("cut") && table() === before) warn(document.getElementById("alert").textContent, { retry });
  if (behind) catchUp();
  else catchUpTo(heard);
}

export const pendingMove = () => pending;

/** A move may overtake a hint, whose answer is then dropped. */
export async function askForHint() {
  if (pending) return;
  const failure = await request("GET", `${table().dataset.url}/hint`);
  if (failure && !pending) warn(`${say("noHint")} ${failure.cause}`);
}

/** Show the table as it now stands, if it has changed elsewhere. Safe to call at any time. */
export function catchUp() {
  retryNow();
  behind = Boolean(pending);
  if (!pending && !document.hidden && inMatch()) askForNews();
}

/** News of one's own move can overtake its answer, which then makes asking needless. So does news that brings `html`. */
export function catchUpTo(seq, html) {
  heard = pending ? Math.max(heard, seq) : 0;
  if (seq <= Number(table().dataset.seq)) return;
  if (pending) retryNow();
  else if (html && !isCutOff()) showSent(html).then((failure) => failure && catchUp());
  else catchUp();
}

addEventListener("online", () => {
  if (!pending) showConnected();
  catchUp();
});
addEventListener("offline", () => showCutOff(silence()));
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
document.addEventListener("visibilitychange", catchUp);

// The score sheet is fetched each time that it opens. Figures from an earlier hand must not stand in for it.
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.target?.id === "sheet-lines") ctx.target.textContent = say("fetchingSheet");
});
document.addEventListener("request:failed", (event) => {
  const { ctx, cause } = event.detail;
  if (ctx.target?.id !== "sheet-lines") return;
  event.preventDefault();
  ctx.target.textContent = `${cause} ${say("noSheet")}`;
});
