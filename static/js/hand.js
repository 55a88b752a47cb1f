// The player's hand: its order, and the lifted card. What a card would leave comes from the server.

import { recall, remember } from "./memory.js";
import { slide, snapshot } from "./motion.js";

const SORTS = ["melds", "suit", "rank", "own"];
const byId = (id) => document.getElementById(id);
const deckPlace = (slot) => Number(slot.id.slice(1));
const dealName = () => `${byId("table").dataset.commitment}:${byId("table").dataset.hand}`;

let inMelds = []; // the slots as the server laid them out

export const slots = () => [...(byId("hand")?.children ?? [])];
export const lifted = () => document.querySelector('#hand [aria-pressed="true"]');
export const codeOf = (slot) => slot.firstElementChild.dataset.card;
export const currentSort = () => (SORTS.includes(recall("sort")) ? recall("sort") : "melds");

function ordered(sort) {
  if (sort === "melds") return inMelds;
  const own = recall("order")?.deal === dealName() ? recall("order").ids : [];
  const keys = {
    suit: deckPlace,
    rank: (slot) => (deckPlace(slot) % 13) * 52 + deckPlace(slot),
    own: (slot) => (own.includes(slot.id) ? own.indexOf(slot.id) : 52), // a new card goes on the right
  };
  return [...inMelds].sort((one, other) => keys[sort](one) - keys[sort](other));
}

function layOut(order, sort) {
  const focused = document.activeElement;
  byId("hand").append(...order);
  byId("hand").classList.toggle("unsorted", sort !== "melds");
  if (order.includes(focused)) focused.focus();
  for (const name of SORTS) byId(`sort-${name}`).setAttribute("aria-pressed", name === sort);
  if (sort === "own") remember("order", { deal: dealName(), ids: order.map((slot) => slot.id) });
}

/** Take over a hand that the server has just sent. */
export function adopt() {
  inMelds = slots();
  if (inMelds.length) layOut(ordered(currentSort()), currentSort());
}

export function sortBy(sort, order = ordered(sort)) {
  const before = snapshot(byId("hand"));
  before.delete(document.querySelector(".dragged .card")?.dataset.card);
  remember("sort", sort);
  layOut(order, sort);
  slide(byId("hand"), before);
}

export function nextSort() {
  sortBy(SORTS[(SORTS.indexOf(currentSort()) + 1) % SORTS.length]);
}

export function moveTo(slot, place) {
  const order = slots().filter((other) => other !== slot);
  order.splice(Math.max(place, 0), 0, slot);
  sortBy("own", order);
}

/** Lift one card, or none, and offer what can be done with it. */
export function lift(slot) {
  for (const other of slots()) other.setAttribute("aria-pressed", other === slot);
  if (!byId("discard")) return;
  const left = slot && !slot.matches(".pickup") ? slot.dataset.left : null;
  byId("after").textContent = left === null ? "" : ` → ${left}`;
  byId("discard").disabled = !slot;
  byId("knock").hidden = !slot?.matches(".knock, .gin");
  byId("knock-word").textContent = left === "0" ? "Gin!" : "Knock";
  byId("knock-count").textContent = left === "0" ? "" : left;
}
