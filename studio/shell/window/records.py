"""A tab as it is written down, for the next start or for recovery after a crash."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from studio.core.files import Fingerprint

RECORD_VERSION = 1


@dataclass(frozen=True, slots=True)
class DocumentRecord:
    """`name` gives the kind of document; `copy` names the folder of its recovery copy."""

    name: str
    path: Path | None
    copy: str | None = None
    fingerprint: Fingerprint | None = None


@dataclass(frozen=True, slots=True)
class TabRecord:
    """The main document comes first."""

    documents: tuple[DocumentRecord, ...]
    view: Mapping[str, object]

    def to_json(self) -> dict[str, object]:
        documents = [
            {
                "name": each.name,
                "path": each.path and str(each.path),
                "copy": each.copy,
                "fingerprint": each.fingerprint and astuple(each.fingerprint),
            }
            for each in self.documents
        ]
        return {"version": RECORD_VERSION, "documents": documents, "view": self.view}

    @classmethod
    def from_json(cls, data: Any) -> TabRecord | None:
        """`None` for a record that is damaged, or from a later version."""
        try:
            if data["version"] != RECORD_VERSION or not data["documents"]:
                return None
            return cls(tuple(map(_document_from_json, data["documents"])), dict(data["view"]))
        except (KeyError, TypeError, ValueError):
            return None


def is_from_later_release(data: Any) -> bool:
    version = data.get("version") if isinstance(data, dict) else None
    return isinstance(version, int) and version > RECORD_VERSION


def _document_from_json(data: Any) -> DocumentRecord:
    return DocumentRecord(
        str(data["name"]),
        Path(data["path"]) if data["path"] else None,
        Path(data["copy"]).name if data["copy"] else None,
        Fingerprint(*data["fingerprint"]) if data["fingerprint"] else None,
    )
