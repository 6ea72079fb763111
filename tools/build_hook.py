"""Compiles the translations, and puts the studio's data in the wheel."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DataHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        subprocess.run([sys.executable, root / "tools" / "translations.py", "compile"], check=True)
        if version == "editable":  # it reads the checkout's own folders
            return
        for path in (
            root / "resources",
            root / "samples",
            root / "docs",
            *root.glob("translations/*.qm"),
        ):
            inside = path.relative_to(root).as_posix()
            build_data["force_include"][str(path)] = f"studio/data/{inside}"
