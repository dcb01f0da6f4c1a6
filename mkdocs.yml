# `mkdocs serve` shows the manual, and `mkdocs build` writes it to site/.
site_name: Byzantium
site_description: A rules engine, HTTP API and client for two board games about Byzantium.
site_url: !ENV [MANUAL_URL, ""]
strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

# Pages load nothing from other sites. Web fonts would, and so would `repo_url`.
theme:
  name: material
  font: false
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: deep purple}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: deep purple}
  features: [content.code.copy, navigation.sections, search.highlight]

nav:
  - index.md
  - tutorial.md
  - Playing: [battle.md, wargame.md, web-board.md, cli.md]
  - Python: [library.md, bots.md, analysis.md, research.md]
  - HTTP: [http-api.md, client.md, rooms.md, hosting.md]
  - Design: [balance.md, custom-maps.md]
  - Project: [performance.md, architecture.md, releasing.md]
  - Reference:
      - reference.md
      - reference/core.md
      - reference/battle.md
      - reference/wargame.md
      - reference/bots.md
      - reference/adapters.md
      - reference/server.md
      - reference/client.md
not_in_nav: /repository/

# Zensical, the successor to this theme, has no hooks.
hooks: [generators/linked_files.py]
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}

plugins:
  - search:
      separator: '[\s\-._/()]+'
  - mkdocstrings:
      handlers:
        python:
          paths:
            - packages/byzantium-core/src
            - packages/byzantium-api/src
            - packages/byzantium-client/src
            - packages/byzantium-rooms/src
          options:
            allow_inspection: false
            extensions: [generators/attrs_classes.py]
            filters: ["!^_"]
            inherited_members: true
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_labels: false
            show_overloads: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            show_symbol_type_heading: true
            signature_crossrefs: true
            line_length: 80
