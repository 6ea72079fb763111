"""Keeps the views of closed tabs, so that a file's branches are there when it is opened again."""

import json
import logging
from hashlib import sha256
from pathlib import Path

from studio.core import files
from studio.core.file_system import path_key
from studio.core.problems import ProblemError
from studio.core.user_data import STATE_FOLDER, user_path
from studio.shell.tab import EditorTab

VERSION = 1
MAX_VIEWS = 100

log = logging.getLogger(__name__)


def keep_view(tab: EditorTab) -> None:
    """Store the game's view state of a tab that is being closed, and drop the oldest ones."""
    if (record := _record_of(tab)) is None:
        return
    try:
        record.parent.mkdir(parents=True, exist_ok=True)
        files.save(record, json.dumps({"version": VERSION, "view": tab.view_state()}).encode())
        by_age = sorted(record.parent.glob("*.json"), key=lambda each: each.stat().st_mtime_ns)
        for old in by_age[:-MAX_VIEWS]:
            old.unlink()
    except (OSError, ProblemError) as error:
        log.info("Could not remember the view of a closed tab: %s", error)


def restore_view(tab: EditorTab) -> bool:
    """Give a new tab the view that its file was closed with, and return whether there was one."""
    record = _record_of(tab)
    if record is None or not record.exists():
        return False
    try:
        stored = json.loads(record.read_bytes())
        if stored["version"] != VERSION:
            return False
        view = dict(stored["view"])
        record.unlink()  # from now on the session has it, and this copy would grow stale
    except (OSError, ValueError, KeyError, TypeError) as error:
        log.info("Could not read the view of a closed tab: %s", error)
        return False
    tab.restore_view_state(view)
    return True


def _record_of(tab: EditorTab) -> Path | None:
    if (path := tab.documents[0].path) is None:
        return None
    digest = sha256(path_key(path).encode(errors="surrogatepass")).hexdigest()
    return user_path(STATE_FOLDER, "views", f"{digest[:32]}.json")
