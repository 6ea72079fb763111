# The hooks run the tools that `make setup` installs, so they always agree with `make lint`.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: mypy
        language: system
        files: ^studio/
        pass_filenames: false
      - id: import-linter
        name: import-linter
        entry: lint-imports
        language: system
        files: ^(studio/|pyproject\.toml)
        pass_filenames: false
