// The countdown. Only the server's time counts: this device just measures how long ago the server last gave it.

import { locale, say } from "../messages.js";

const TICK_MS = 250;
const SLEPT_MS = 2000;
const LATE_MS = 2000;
const WARNINGS = [15, 5]; // seconds left
const HOUR = 3600;

const strip = document.getElementById("clocks");
let state = null; // the server's latest word, from `clock_state`
let known = null; // the server's time, and this page's when it was told
let warnedAt = Infinity;
let ticked = { wall: Date.now(), page: performance.now() };
let listeners = { inDoubt() {}, hurry() {} };

const serverTime = () => known.server + performance.now() - known.page;

function inFigures(seconds) {
  const whole = Math.ceil(seconds);
  if (whole < HOUR) return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  const [unit, length] = whole > 72 * HOUR ? ["day", 24 * HOUR] : whole >= 2 * HOUR ? ["hour", HOUR] : ["minute", 60];
  return Math.floor(whole / length).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function warnOwnSeat(left) {
  const due = state.running[0] ? Math.min(...WARNINGS.filter((mark) => left <= mark)) : Infinity;
  if (due < warnedAt && left > 0) listeners.hurry(say("hurry", { count: Math.ceil(left) }));
  warnedAt = due;
}

function draw() {
  strip.hidden = !state || !(state.running.includes(true) || state.nextDeal !== null);
  if (strip.hidden) return (warnedAt = Infinity);
  const passed = (serverTime() - state.at) / 1000;
  const lefts = state.left.map((left, side) => Math.max(left - (state.running[side] ? passed : 0), 0));
  strip.querySelectorAll(".clock").forEach((clock, side) => {
    write(clock.querySelector("b"), inFigures(lefts[side]));
    clock.classList.toggle("running", state.running[side]);
    clock.classList.toggle("nearly-out", state.running[side] && lefts[side] <= WARNINGS[0]);
  });
  strip.classList.toggle("between-hands", state.nextDeal !== null);
  if (state.nextDeal !== null) write(strip.lastElementChild, say("nextDeal", { time: inFigures(Math.max(state.nextDeal - passed, 0)) }));
  if ("warns" in strip.dataset) warnOwnSeat(lefts[0]);
}

/**
 * A table can have been held back for seconds, so the time in it may only move ours on. A `fresh` answer sets it,
 * backwards too, since the clocks stand still while the site is down. So one is asked for if a table seems late.
 */
export function setClocks(told, seq, { fresh = false } = {}) {
  if (!strip || !told || seq < state?.seq) return;
  if (told.at !== null && (fresh || !known || told.at > serverTime())) known = { server: told.at, page: performance.now() };
  else if (told.at !== null && serverTime() - told.at > LATE_MS) listeners.inDoubt();
  state = { ...told, seq };
  draw();
}

/** `inDoubt` is called when the server should be asked again, and `hurry(words)` when the player's time is short. */
export function runClocks(callbacks) {
  if (!strip) return;
  listeners = { ...listeners, ...callbacks };
  setInterval(() => {
    const now = { wall: Date.now(), page: performance.now() };
    // On some devices the page's own time stops during sleep.
    const slept = Math.abs(now.wall - ticked.wall - (now.page - ticked.page)) > SLEPT_MS;
    ticked = now;
    if (slept) listeners.inDoubt();
    draw();
  }, TICK_MS);
}
