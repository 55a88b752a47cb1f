// Stepping through a replay. The server draws each step; the address follows it.

import { announce, onKeys } from "./keys.js";
import { pace, settle, slide, snapshot } from "./motion.js";

const STEP_MS = 1000;
const LINGER_MS = 3000; // on a showdown or a mistake

const byId = (id) => document.getElementById(id);

let steps = Promise.resolve(); // quick presses queue up, and each starts from where the last one ended
let waiting = 0;
let playing = false;
let timer;

async function step(buttonId) {
  const address = byId(buttonId).dataset.to;
  if (!address) return;
  settle();
  const old = byId("step");
  const before = snapshot(old);
  await htmx.ajax("GET", location.pathname + address, { target: "#step", swap: "outerHTML" });
  if (old.isConnected) return autoplay(false);
  const now = byId("step");
  history.replaceState(null, "", now.dataset.address);
  announce(now.querySelectorAll("[data-announce], .reckoning"));
  const stock = now.querySelector("#stock .place")?.getBoundingClientRect();
  const drewOne = buttonId === "forward" && now.querySelector(".drawn");
  if (now.dataset.hand === old.dataset.hand) slide(now, before, drewOne ? stock : null);
  autoplay(playing);
}

function queue(buttonId) {
  if (waiting > 8) return;
  waiting++;
  steps = steps.then(() => step(buttonId)).finally(() => waiting--);
}

function autoplay(on) {
  clearTimeout(timer);
  playing = on && Boolean(byId("forward").dataset.to);
  byId("autoplay").setAttribute("aria-pressed", playing);
  const delay = document.querySelector("#step :is(.showdown, .mistake)") ? LINGER_MS : STEP_MS;
  if (playing) timer = setTimeout(() => queue("forward"), delay * (pace() || 1));
}

function press(id) {
  if (id !== "reveal") autoplay(id === "autoplay" && !playing);
  if (id !== "autoplay") queue(id);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".transport button");
  if (button) press(button.id);
});

const KEYS = { ArrowLeft: "back", ArrowRight: "forward", ArrowUp: "back_hand", ArrowDown: "forward_hand", a: "autoplay", b: "reveal" };
onKeys(Object.fromEntries(Object.entries(KEYS).map(([key, id]) => [key, () => press(id)])), ["ArrowLeft", "ArrowRight"]);
