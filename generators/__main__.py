"""Write every generated file, but for the coastline, whose source must be downloaded."""

from runpy import run_module

# Each is imported only at its turn, since it may import what an earlier one has written.
STEPS = "version schemas contract wargame_tables rules_pages terminal_rules"
for name in STEPS.split():
    run_module(f"generators.{name}", run_name="__main__")
