"""Stores the warnings that an author has dismissed, for each document, in the settings."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from studio.core.file_system import path_key
from studio.shell.storage import read_setting, write_setting

SETTING = "dismissed_warnings"
VERSION = 1


class Dismissal(NamedTuple):
    """One warning or, with no `subject`, all the warnings that have this code."""

    code: str
    subject: str = ""


def subject_of(parts: Iterable[object]) -> str:
    """Digest what tells one warning from the others, which may be a long text of the author's."""
    return sha256("\n".join(map(str, parts)).encode(errors="replace")).hexdigest()[:16]


def load_dismissals(path: Path) -> frozenset[Dismissal]:
    entries = (_stored_documents() or {}).get(path_key(path))
    found = set()
    for entry in entries if isinstance(entries, list) else ():
        match entry:
            case {"code": str(code), "subject": str(subject)}:
                found.add(Dismissal(code, subject))
    return frozenset(found)


def store_dismissals(path: Path, dismissals: Iterable[Dismissal]) -> None:
    documents = _stored_documents()
    if documents is not None:
        documents[path_key(path)] = [each._asdict() for each in sorted(dismissals)]
        kept = {key: entries for key, entries in documents.items() if entries}
        write_setting(SETTING, {"version": VERSION, "documents": kept})


def _stored_documents() -> dict[str, Any] | None:
    """Return `None` for the format of a later release, which must be left as it is."""
    match read_setting(SETTING, dict):
        case {"version": int(version)} if version > VERSION:
            return None
        case {"documents": dict(documents)}:
            return documents
    return {}
