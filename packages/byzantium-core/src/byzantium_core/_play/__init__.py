"""What all games have in common: the protocol, chance, action notation and refusals."""
