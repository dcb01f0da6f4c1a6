"""The `byzantium-api` command."""

from argparse import ArgumentParser

from byzantium_api.hosting import run


def main() -> None:
    description = "Serve the web board at /, the API under /v1/ and its reference at /docs."
    run("byzantium_api:app", ArgumentParser(prog="byzantium-api", description=description))


if __name__ == "__main__":
    main()
