"""Writes a story as the single file that the official player needs."""

from __future__ import annotations

from pathlib import Path

from studio.core.problems import TextEdit, apply_edits
from studio.engines.donjon.analysis.project import identity
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.compiler.files import standard_actions_path
from studio.engines.donjon.syntax.tree.declarations import File, Include

# The official player looks for these very words before it loads its own actions.
WITHOUT_STANDARD_ACTIONS = "Désactiver les actions de base."


def own_actions(build: Build) -> File | None:
    """The file that stands in for the standard actions, which no player has."""
    actions = build.actions
    return actions if actions and actions.span.path != standard_actions_path() else None


def flatten(build: Build) -> str:
    """Return the root's text with each `inclure` replaced by its file, the first time only.

    An author's own standard actions come first, in place of the player's.
    """
    root, *chapters = build.files
    waiting = {identity(file.span.path): file for file in chapters if file.span.path}

    def expanded(file: File) -> str:
        edits = []
        for include in file.declarations:
            if isinstance(include, Include):
                chapter = waiting.pop(_wanted(build, include), None)
                text = expanded(chapter).removesuffix("\n") if chapter else ""
                source, start, end = include.span
                # A chapter may end in a comment, which would swallow the rest of this line.
                is_followed = source.text[end : end + 1] not in ("", "\n")
                edits.append(TextEdit(start, end, text + "\n" * is_followed))
        return apply_edits(file.span.source.text, edits)

    actions = own_actions(build)
    opening = f"{WITHOUT_STANDARD_ACTIONS}\n{expanded(actions)}\n" if actions else ""
    return opening + expanded(root)


def included_at(build: Build, file: File, offset: int) -> File | None:
    """Return the file named by the `inclure` at an offset."""
    chapters = {identity(each.span.path): each for each in build.files if each.span.path}
    for include in file.declarations:
        if isinstance(include, Include) and include.span.start <= offset <= include.span.end:
            return chapters.get(_wanted(build, include))
    return None


def _wanted(build: Build, include: Include) -> str:
    return identity((build.files[0].span.path or Path()).parent / include.file.replace("\\", "/"))
