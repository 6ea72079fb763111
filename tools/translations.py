"""Updates, checks and compiles the Qt catalogues: `python -m tools.translations COMMAND`.

Each part of the studio has its own `translations/<part>/<language>.ts`. The English ones hold
only the plural forms.
"""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = ROOT / "translations"
LANGUAGES = ("en", "ru", "fr")

_FIELD = re.compile(r"\{[^{}]*\}")


def sources_by_part() -> dict[str, list[Path]]:
    studio = ROOT / "studio"
    games = sorted(plugin.parent.name for plugin in studio.glob("editors/*/__init__.py"))
    parts = {game: [studio / "engines" / game, studio / "editors" / game] for game in games}
    return {"shell": [studio / "core", studio / "shell", studio / "cli"]} | parts


def update(folder: Path, parts: list[str]) -> None:
    """Add the source's new texts to the catalogues in `folder`, and drop those that are gone."""
    for part in parts:
        (folder / part).mkdir(exist_ok=True)
        for language in LANGUAGES:
            options = ["-extensions", "py", "-no-obsolete", "-locations", "none", "-silent"]
            options += ["-source-language", "en", "-target-language", language]
            options += ["-pluralonly"] if language == "en" else []
            target = folder / part / f"{language}.ts"
            _qt_tool("lupdate", *options, *sources_by_part()[part], "-ts", target)


def compile_catalogues() -> None:
    for language in LANGUAGES:
        parts = sorted(CATALOGUES.glob(f"*/{language}.ts"))
        fresh = CATALOGUES / f"fresh_{language}.qm"
        _qt_tool("lrelease", "-silent", *parts, "-qm", fresh)
        # A running studio has the old file mapped, and would crash if it changed in place.
        fresh.replace(CATALOGUES / f"triptych_{language}.qm")


def faults(parts: list[str]) -> Iterator[str]:
    """Each translation that is missing, stale, or has other fields than its source."""
    with TemporaryDirectory() as scratch:
        fresh = Path(shutil.copytree(CATALOGUES, Path(scratch, "fresh")))
        update(fresh, parts)
        for name in (Path(part, f"{language}.ts") for part in parts for language in LANGUAGES):
            kept, wanted = _translations(CATALOGUES / name), _translations(fresh / name)
            yield from (f"{name}: stale: {key}" for key in kept.keys() - wanted.keys())
            for key in wanted:
                if not all(kept.get(key, [""])):
                    yield f"{name}: missing: {key}"
                elif any(_fields(form) != _fields(key[1]) for form in kept[key]):
                    yield f"{name}: fields differ: {key}"


def _fields(text: str) -> set[str]:
    return set(_FIELD.findall(text))


def _translations(path: Path) -> dict[tuple[str, ...], list[str]]:
    """Each (context, source, comment) with its forms, which are empty if it is unfinished."""
    found = {}
    for context in ElementTree.parse(path).iter("context") if path.exists() else ():
        for message in context.iter("message"):
            texts = (message.findtext(tag, "") for tag in ("source", "comment"))
            forms = message.findall("translation/numerusform") or message.findall("translation")
            is_finished = message.find("translation[@type]") is None
            key = (context.findtext("name", ""), *texts)
            found[key] = [form.text or "" if is_finished else "" for form in forms]
    return found


def _qt_tool(name: str, *arguments: object) -> None:
    # Through Python, since the environment's scripts need not be on the PATH.
    launcher = f"from PySide6.scripts.pyside_tool import {name}; {name}()"
    subprocess.run([sys.executable, "-c", launcher, *map(str, arguments)], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["update", "check", "compile"])
    parser.add_argument("parts", nargs="*", default=list(sources_by_part()), metavar="PART")
    options = parser.parse_args()
    if options.command == "update":
        update(CATALOGUES, options.parts)
    elif options.command == "compile":
        compile_catalogues()
    elif found := list(faults(options.parts)):
        print(*found, "Run `make translations`, and translate what it adds.", sep="\n")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
