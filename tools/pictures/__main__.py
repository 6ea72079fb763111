"""Takes the manual's pictures of the real window: `python -m tools.pictures FOLDER`.

`tools/pictures/<game>.py` has `pictures(window)`, which stages each one and yields its name.
"""

import argparse
from importlib import import_module
from pathlib import Path

from studio.app import GAMES
from studio.shell.launch import Request, passing_window
from studio.shell.plugin import load_plugins
from studio.shell.screenshot import save_picture, settle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", default="light")
    parser.add_argument("--size", nargs=2, type=int, default=(1440, 900))
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    plugins = load_plugins(GAMES)
    request = Request(language=options.language, theme=options.theme)
    for game in options.games:
        with passing_window(plugins, request, tuple(options.size)) as window:
            for name in import_module(f"tools.pictures.{game}").pictures(window):
                settle(window)
                save_picture(window, options.folder / f"{game}-{name}.png")
                print(f"{game}-{name}.png: {window.width()}x{window.height()}")


if __name__ == "__main__":
    main()
