// Follows the cards of a log from the decks to the table. It judges no move: it only asks where each card came from.

import { sighting } from "./memory.js";

/** Every sighting that these decks and moves could have shown the player. It stops at a card from nowhere. */
export function* retrace(decks, hands) {
  let dealer = 1; // seats are [player, bot]
  for (const [index, moves] of hands.entries()) {
    const deck = decks[index] ?? [];
    const [first, second] = [new Set(deck.slice(0, 10)), new Set(deck.slice(10, 20))];
    const held = dealer ? [first, second] : [second, first];
    const [pile, stock] = [[deck[20]], deck.slice(21)];
    let turn = 1 - dealer;
    for (const [played, move] of moves.entries()) {
      yield sighting(index + 1, played, held[0], pile.slice(-1));
      const [action, card] = move.split(" ");
      if (card && !held[turn].delete(card)) return;
      if (card) pile.push(card);
      if (action === "draw") held[turn].add(stock.shift());
      else if (action === "take") held[turn].add(pile.pop());
      else turn = 1 - turn;
      if (action === "knock") dealer = 1 - dealer;
    }
    yield sighting(index + 1, moves.length, held[0], pile.slice(-1));
    yield sighting(index + 1, moves.length, ...held);
  }
}
