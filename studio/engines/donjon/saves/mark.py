"""Our mark on a recording: what each step did to the world, beside the text that it showed."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping

from studio.engines.donjon.saves import keys
from studio.engines.donjon.saves.model import Expected

_HASH_LENGTH = 8
# The official player puts the first before "!", "?" and "»", where we put the second.
_THEIR_SPACE, _OUR_SPACE = "\u202f", "\u00a0"


def read_mark(output: str | None, mark: Mapping[str, object]) -> Expected | None:
    """A mark that was made for another text is stale: the official tool has rewritten the step."""
    digest, changes = mark.get(keys.DIGEST), mark.get(keys.CHANGES)
    is_stale = mark.get(keys.TEXT_HASH, _hash(output or "")) != _hash(output or "")
    if is_stale or not isinstance(digest, str):
        return None if output is None else Expected(output)
    return Expected(output or "", digest, changes if isinstance(changes, dict) else None)


def written_mark(expected: Expected | None) -> dict[str, object]:
    if expected is None or expected.digest is None:
        return {}
    if expected.changes is None:
        return {keys.DIGEST: expected.digest}
    return {
        keys.DIGEST: expected.digest,
        keys.TEXT_HASH: _hash(expected.output),
        keys.CHANGES: dict(expected.changes),
    }


def has_stale_first_version(outputs: Iterable[Expected | None]) -> bool:
    """A mark of version 1 has no hash of its text, so the official typography must tell."""
    marked = (each.output for each in outputs if each and each.is_ours and each.changes is None)
    return any(_THEIR_SPACE in text and _OUR_SPACE not in text for text in marked)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:_HASH_LENGTH]
