"""What `load` and set-up refuse."""
