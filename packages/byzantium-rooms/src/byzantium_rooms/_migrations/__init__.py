"""Alembic's scripts. A new schema is a new file in `versions/`; a released one never changes."""
