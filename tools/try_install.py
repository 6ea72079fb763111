"""Installs the studio as a user would and tries it: `python -m tools.try_install [SOURCE]`.

SOURCE is anything that pip takes, such as a git URL. By default it is this checkout.
"""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")
FIND_DATA = "from studio.core.data import data_path; print(data_path('samples').parent)"


def try_install(folder: Path, source: str | None) -> None:
    def run(*command: object) -> str:
        done = subprocess.run(
            list(map(str, command)), cwd=folder, stdout=subprocess.PIPE, text=True, check=True
        )
        return done.stdout.strip()

    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python, triptych = programs / "python", programs / "triptych"
    run(python, *PIP, "install", source or ROOT)

    data = Path(run(python, "-c", FIND_DATA))
    if not data.is_relative_to(folder):
        sys.exit(f"the installed studio reads its data from {data}")
    print(run(triptych, "check", data / "samples"))
    run(triptych, "--screenshot", "samples.png", "--samples")
    print(run(python, ROOT / "tools" / "try_clips.py"))
    languages = ("en", "ru", "fr")
    for language in languages:
        if not (data / "translations" / f"triptych_{language}.qm").is_file():
            sys.exit(f"the installed studio has no catalogue for {language}")
        run(triptych, "--screenshot", f"{language}.png", "--language", language)
    if len({(folder / f"{language}.png").read_bytes() for language in languages}) < len(languages):
        sys.exit("the installed studio looks the same in two languages")
    print("The installed studio opens its samples, and speaks each language.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", metavar="SOURCE")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="install there, and keep it")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="triptych-install-") as scratch:
        try_install((options.keep or Path(scratch)).resolve(), options.source)


if __name__ == "__main__":
    main()
