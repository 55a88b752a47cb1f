// Cards in flight. The page is always already in its final state, so nothing here can hold up a tap.

const FLIGHT = 300;
const PAUSE = 170;
const EASING = "cubic-bezier(.3, .1, .2, 1)";
const running = new Set();

export const pace = () => Number(getComputedStyle(document.documentElement).getPropertyValue("--pace"));
const find = (selector) => document.querySelector(selector);
const boxOf = (element) => element.getBoundingClientRect();

function run(element, frames, { duration = FLIGHT, delay = 0, ...options } = {}) {
  const timing = { duration: duration * pace(), delay: delay * pace(), easing: EASING, fill: "backwards" };
  const animation = element.animate(frames, { ...timing, ...options });
  running.add(animation);
  animation.finished.finally(() => running.delete(animation)).catch(() => {});
  return animation;
}

/** Land every card at once. */
export function settle() {
  for (const animation of running) animation.finish();
}

/** Where each face-up card is now, by its code. */
export function snapshot(root) {
  const cards = [...root.querySelectorAll(".card[data-card]")];
  return new Map(cards.map((card) => [card.dataset.card, { card, box: boxOf(card) }]));
}

/** The transform that puts something laid out at `home` over `box`. */
function over(box, home) {
  const scale = box.height / home.height;
  const x = box.x - home.x + (home.width * (scale - 1)) / 2;
  return `translate(${x}px, ${box.y - home.y + (box.height - home.height) / 2}px) scale(${scale})`;
}

function arrive(card, from, options) {
  const frames = [{ transform: over(from, boxOf(card)), opacity: options?.delay ? 0 : 1 }, { opacity: 1, offset: 0.02 }, { transform: "none" }];
  return run(card, frames, options);
}

/** Slide cards from where they were. Those that were not face up come from `origin`, if there is one. */
export function slide(root, before, origin) {
  if (!pace()) return;
  for (const [code, { card, box }] of snapshot(root)) {
    const from = before.get(code)?.box ?? origin;
    if (from && Math.hypot(from.x - box.x, from.y - box.y) > 1) arrive(card, from, { duration: 240 });
  }
}

/** Fly a copy of a card, which waits at the far end for `hold` before it goes. */
function fly(card, from, to, delay, hold = 0) {
  const ghost = card.cloneNode(true);
  ghost.classList.add("ghost");
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.setProperty("--w", `${Math.max(from.width, to.width)}px`);
  ghost.style.opacity = 0;
  document.body.append(ghost);
  const home = boxOf(ghost);
  const [start, end] = [from, to].map((box) => ({ transform: over(box, home), opacity: 1 }));
  const frames = [{ ...start, easing: EASING }, { ...end, offset: FLIGHT / (FLIGHT + hold) }, end];
  run(ghost, frames, { duration: FLIGHT + hold, delay, easing: "linear", fill: "none" }).onfinish = () => ghost.remove();
}

function hideUntil(card, time) {
  if (card) run(card, { opacity: [0, 0] }, { duration: time });
}

function deal() {
  const stock = boxOf(find("#stock .place"));
  for (const hand of ["#hand", "#bot-hand"]) {
    document.querySelectorAll(`${hand} .card`).forEach((card, place) => arrive(card, stock, { delay: 1 + place * 40 }));
  }
  return FLIGHT + 400;
}

/** Show the latest moves one after another: the player's own, then each of the bot's. */
function playBeats(table, before, start) {
  const [stock, pile] = [boxOf(find("#stock .place")), boxOf(find("#pile .place"))];
  const botHand = boxOf(find("#bot-hand .slot:nth-child(6) .card"));
  const after = snapshot(table);
  const beats = table.dataset.beats.split(",").map((beat) => beat.split(" "));
  let time = start;
  for (const [who, action, code] of beats) {
    const landed = after.get(code);
    const card = (landed ?? before.get(code))?.card;
    if (who === "me" && action === "draw") {
      arrive(find("#hand .drawn .card"), stock);
    } else if (who === "me" && action === "discard") {
      fly(card, before.get(code).box, pile, time, PAUSE);
      hideUntil(landed?.card, FLIGHT);
    } else if (who === "bot" && action === "draw") {
      fly(find("#bot-hand .card"), stock, botHand, time);
    } else if (who === "bot" && action === "take") {
      if (beats[0][1] !== "discard" && time) fly(card, pile, pile, 0, Math.max(time - FLIGHT, 0));
      fly(card, pile, landed.box, time);
      hideUntil(landed.card, time + FLIGHT);
    } else if (who === "bot" && action === "discard") {
      fly(card, before.get(code)?.box ?? botHand, pile, time);
      hideUntil(landed.card, time + FLIGHT);
    } else {
      continue;
    }
    time += FLIGHT + PAUSE;
  }
}

/** Show the turn with which the bot ended the hand, on the old table, hung over the showdown. Gives its length. */
function lastTurn(table, old, before) {
  const [[, thrown, code], ...replies] = table.dataset.beats.split(",").map((beat) => beat.split(" "));
  if (!replies.length || !old.querySelector("#hand")) return 0;
  old.inert = true;
  old.ariaHidden = true;
  old.classList.add("curtain");
  table.after(old);
  const within = (selector) => old.querySelector(selector);
  const [stock, pile, botHand] = ["#stock .place", "#pile .place", "#bot-hand .slot:nth-child(6) .card"].map((part) => boxOf(within(part)));
  const [back, top] = [within("#bot-hand .card"), before.get(code)?.card ?? within("#pile .card:last-child")];
  within("#news").replaceChildren(...table.querySelector(".last-move").cloneNode(true).childNodes);
  for (const element of [old, ...old.querySelectorAll("[id]")]) element.removeAttribute("id");

  const beat = FLIGHT + PAUSE;
  const [took, length] = [replies[0][1] === "take", 3.5 * beat];
  if (thrown === "discard") fly(top, before.get(code).box, pile, 0, took ? PAUSE : length - FLIGHT);
  fly(took ? top : back, took ? pile : stock, botHand, beat);
  fly(back, botHand, pile, 2 * beat, length - 2 * beat - FLIGHT);
  if (thrown === "discard" || took) hideUntil(top, length + FLIGHT);
  run(old, { opacity: [1, 0] }, { delay: length, fill: "both" }).onfinish = () => old.remove();
  return length;
}

/** Whoever reaches for the table has seen enough of the bot's last turn. */
export function raiseCurtain() {
  if (find(".curtain")) settle();
}

function turnOver(table, start) {
  table.querySelectorAll(".showdown .card").forEach((card, place) => {
    run(card, { transform: ["scaleX(0)", "none"] }, { duration: 200, delay: start + place * 22 });
  });
  const sum = table.querySelector(".reckoning");
  if (sum) run(sum, { transform: ["scale(.85)", "none"] }, { delay: start });
}

function scatterPetals(count, start) {
  const colours = ["#f3c64e", "#f6b7c1", "#fff4e0", "#e9835f", "#b9e59a"];
  for (let number = 0; number < count; number++) {
    const petal = document.createElement("span");
    petal.className = "petal";
    Object.assign(petal.style, { left: `${Math.random() * 100}vw`, background: colours[number % colours.length] });
    document.body.append(petal);
    const fall = `translate(${Math.random() * 30 - 15}vw, 108vh) rotate3d(1, .6, 1, ${360 + Math.random() * 540}deg)`;
    const timing = { duration: 2000 + Math.random() * 1600, delay: start + Math.random() * count * 18, easing: "ease-in" };
    run(petal, { transform: ["none", fall] }, timing).onfinish = () => petal.remove();
  }
}

/** Animate from the table as it was (`old`, with its cards as in `before`) to the table as it is. */
export function animateTable(table, old, before) {
  if (!pace()) return;
  const was = old.dataset;
  const { hand, seq } = table.dataset;
  if (table.querySelector(".ended")) {
    if (seq === was.seq) return;
    const start = seq - was.seq === 1 && table.querySelector(".showdown") ? lastTurn(table, old, before) : 0;
    turnOver(table, start);
    scatterPetals(table.querySelector(".victory") ? 70 : table.querySelector(".won") ? 14 : 0, start);
  } else if (!table.querySelector("#hand")) {
    return;
  } else if (hand !== was.hand) {
    if (!table.dataset.beats.startsWith("me ")) playBeats(table, new Map(), deal());
  } else {
    slide(table.querySelector("#hand"), before);
    // After a gap, as when another tab has played, the latest moves do not start from what was on show.
    if (seq - was.seq === 1) playBeats(table, before, 0);
  }
}
