"""Long runs of self-play that fit the bots' weights, the win chances and an edition's pars."""
