"""The command line, and uvicorn."""
