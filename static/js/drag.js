// Dragging a card: along the hand to reorder it, or onto the pile to throw it.

import { currentSort, moveTo, slots, sortBy } from "./hand.js";

const SLOP = 12; // pixels that a finger may wander and still be a tap

let drag = null;
let justDragged = false;

function overPile({ clientX: x, clientY: y }) {
  const box = document.getElementById("pile").getBoundingClientRect();
  return "left" in drag.slot.dataset && x > box.left && x < box.right && y > box.top && y < box.bottom;
}

function reorder(x, y) {
  const boxes = slots().map((slot) => slot.getBoundingClientRect());
  if (y < boxes[0].top - boxes[0].height / 3) return; // on its way to the pile
  const distances = boxes.map((box) => Math.hypot(box.x - (x - drag.gripX), 3 * (box.y + box.height / 2 - y)));
  const nearest = distances.indexOf(Math.min(...distances));
  if (slots()[nearest] !== drag.slot) {
    moveTo(drag.slot, nearest);
    drag.reordered = true;
  }
}

function follow(event) {
  if (event.pointerId !== drag?.pointer || !drag.slot.isConnected) return;
  const { slot, gripX, gripY } = drag;
  const { clientX: x, clientY: y } = event;
  if (!slot.matches(".dragged") && Math.hypot(x - drag.x, y - drag.y) < SLOP) return;
  slot.classList.add("dragged");
  reorder(x, y);
  const home = slot.getBoundingClientRect();
  slot.firstElementChild.style.translate = `${x - gripX - home.x}px ${y - gripY - home.y}px`;
  document.getElementById("pile").classList.toggle("target", overPile(event));
}

export function enableDragging(lift, throwCard) {
  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    justDragged = false;
    const slot = event.target.closest("#hand .slot");
    if (!slot || event.button) return;
    const { x, y } = slot.getBoundingClientRect();
    const { pointerId: pointer, clientX, clientY } = event;
    drag = { slot, pointer, x: clientX, y: clientY, gripX: clientX - x, gripY: clientY - y, sort: currentSort(), order: slots() };
  });
  addEventListener("pointermove", follow);

  const drop = (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const { slot, reordered } = drag;
    if (slot.isConnected && slot.matches(".dragged")) {
      justDragged = true;
      slot.classList.remove("dragged");
      slot.firstElementChild.style.translate = "";
      document.getElementById("pile").classList.remove("target");
      if (event.type === "pointerup" && overPile(event)) {
        sortBy(drag.sort, drag.order); // it only passed the other cards on its way
        throwCard(slot);
      } else if (!reordered) {
        lift(slot); // a shaky tap may lift a card, but never throws one
      }
    }
    drag = null;
  };
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);

  // A mouse sends a click at the end of a drag.
  const swallow = (event) => {
    if (justDragged && event.detail) event.stopPropagation();
    justDragged = false;
  };
  addEventListener("click", swallow, { capture: true });
}
