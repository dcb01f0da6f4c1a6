"""What each route does. A handler's docstring is its public description."""
