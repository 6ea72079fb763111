"""Installs the studio outside the checkout and tries it: `python -m tools.try_install [SOURCE]`.

SOURCE is anything that pip takes, such as a git URL. By default a wheel is built from here.
"""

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
    if source is None:
        run(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    run(python, *PIP, "install", source or next(folder.glob("*.whl")))

    data = Path(run(python, "-c", FIND_DATA))
    if not data.is_relative_to(folder.resolve()):
        sys.exit(f"the installed studio reads its data from {data}")
    print(run(triptych, "check", data / "samples"))
    run(triptych, "--screenshot", "samples.png", "--samples")
    languages = ("en", "ru", "fr")
    for language in languages:
        if not (data / "translations" / f"triptych_{language}.qm").is_file():
            sys.exit(f"the installed studio has no catalogue for {language}")
        run(triptych, "--screenshot", f"{language}.png", "--language", language)
    if len({(folder / f"{language}.png").read_bytes() for language in languages}) < len(languages):
        sys.exit("the installed studio looks the same in two languages")
    print("The installed studio opens its samples, and speaks each language.")


if __name__ == "__main__":
    with TemporaryDirectory(prefix="triptych-install-") as scratch:
        try_install(Path(scratch), sys.argv[1] if len(sys.argv) > 1 else None)
