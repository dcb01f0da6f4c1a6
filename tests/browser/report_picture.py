"""Retake docs/images/report.png: python -m tests.browser.report_picture"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import CHROMIUM_FLAGS, find_chromium

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "report.png"
STUDY = "simulate battle --bots greedy,greedy,greedy,greedy --games 320 --html"


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder, "report.html")
        subprocess.run([sys.executable, "-m", "byzantium_core", *STUDY.split(), report], check=True)
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        page = browser.new_page(viewport={"width": 1200, "height": 1022})
        page.goto(report.as_uri())
        page.screenshot(path=PICTURE)
    Image.open(PICTURE).quantize(128, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
