"""Why an action is illegal, in the player's terms."""
