"""The Litestar routes of the games, and the app that serves them with the web board."""
