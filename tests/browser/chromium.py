"""Where Chromium is, and how to keep it off the network."""

import os
import shutil

# The headless shell has no window to draw, so the tests take about half the CPU time.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# A browser withholds the clipboard, notifications and more from plain HTTP at any name but its own.
HOME_NETWORK = "byzantium.test"
CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",  # Emulating one costs more than it saves.
]


def find_chromium():
    """The program that BYZANTIUM_CHROMIUM names, or else the first on PATH."""
    chosen = os.environ.get("BYZANTIUM_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else CHROMIUM_NAMES)), None)
