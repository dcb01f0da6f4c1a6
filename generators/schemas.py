"""Write the JSON Schemas of boards and editions to schemas/."""

import json
from pathlib import Path

from byzantium_core._files import schemas

FOLDER = Path(__file__).parent.parent / "schemas"

if __name__ == "__main__":
    for name, schema in schemas().items():
        text = json.dumps(schema, ensure_ascii=False, indent=2)
        (FOLDER / name).write_text(text + "\n", encoding="utf-8", newline="\n")
