"""The game's English: prompts, labels, sentences and the position as text."""
