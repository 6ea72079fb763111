"""The `--encoding` option, and the note that a command prints when it guesses an encoding."""

import argparse
import codecs
import sys
from contextlib import AbstractContextManager
from pathlib import Path

from studio.core.text import CODE_PAGES, ENCODINGS, handling_guesses


def add_encoding_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="the encoding of text files that are not UTF-8 and have no byte order mark, "
        f"such as {', '.join(CODE_PAGES)} (default: a guess)",
    )


def using_encoding(encoding: str | None) -> AbstractContextManager[None]:
    """Take `encoding` in place of each guess or, with none, say once what was guessed."""
    noted: set[Path | None] = set()

    def handle(path: Path | None, guess: str) -> str:
        if encoding is None and path not in noted:
            noted.add(path)
            note = f"the encoding was guessed to be {guess}. If that is wrong, give --encoding."
            print(f"{path}: note: {note}" if path else f"note: {note}", file=sys.stderr)
        return encoding or guess

    return handling_guesses(handle)


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"there is no encoding named {name!r}") from None
    codec = codecs.lookup(name).name
    return next((each for each in ENCODINGS if codecs.lookup(each).name == codec), codec)
