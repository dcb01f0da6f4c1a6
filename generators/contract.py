"""Write openapi.json, the rooms' contract and the client's models from the core's classes."""

import json
from pathlib import Path

from byzantium_api._contract.openapi import document, inline_document

from . import rooms_contract
from .client_models import client_sources

ROOT = Path(__file__).parent.parent
CLIENT = ROOT / "packages" / "byzantium-client" / "src" / "byzantium_client"


def generated_files() -> dict[Path, str]:
    contract = json.dumps(document(), indent=2, ensure_ascii=False) + "\n"
    sources = client_sources(json.loads(json.dumps(inline_document())))
    client = {CLIENT / name: sources[name] for name in sources}
    return {ROOT / "openapi.json": contract, **client, **rooms_contract.generated_files()}


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
