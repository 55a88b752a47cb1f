"""What can be done with the game. The pages, the JSON API and the commands all come through here."""
