"""Tools for working on the project. Run each as `python -m scripts.NAME`."""
