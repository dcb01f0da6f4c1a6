"""What each route does. Nothing here knows HTTP."""
