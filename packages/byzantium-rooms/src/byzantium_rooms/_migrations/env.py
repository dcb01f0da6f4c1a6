"""Runs the migrations on the connection that `_database.py` has opened and locked."""

from alembic import context

context.configure(**context.config.attributes, transactional_ddl=True)
context.run_migrations()
