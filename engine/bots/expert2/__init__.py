"""Expert 2: Expert 1's senses, with a second reading of the other hand, a longer look ahead and house rules."""
