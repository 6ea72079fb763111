"""Writes the text layout as a Word document. Imports python-docx, so import it on first use."""

from collections.abc import Iterable
from io import BytesIO

import docx

from studio.engines.sigame.exchange.plain_text import write_text
from studio.engines.sigame.exchange.records import Record
from studio.engines.sigame.exchange.vocabulary import Field

_HEADING_LEVELS = {Field.PACKAGE: 0, Field.ROUND: 1, Field.THEME: 2}


def write_document(records: Iterable[Record], language: str) -> bytes:
    """Headings keep their labels, so that the document imports back exactly as a text would."""
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    end = document.add_paragraph()  # inserting before it takes no search of the whole body
    styles = {
        field: document.styles[f"Heading {n}" if n else "Title"]
        for field, n in _HEADING_LEVELS.items()
    }
    for record in records:
        first, *others = write_text([record], language).rstrip("\n").split("\n")
        if record.level in styles:
            end.insert_paragraph_before(first, styles[record.level])
        else:
            end.insert_paragraph_before().add_run(first).bold = True
        if others:
            end.insert_paragraph_before("\n".join(others))
    output = BytesIO()
    document.save(output)
    return output.getvalue()
