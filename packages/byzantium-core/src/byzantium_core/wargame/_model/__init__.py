"""The game's data: pieces, map, options, state, view, actions and events."""
