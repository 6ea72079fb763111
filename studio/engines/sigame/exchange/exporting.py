"""Writes a package as a host's sheet, a text or a table."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from studio.core.file_errors import writing
from studio.core.files import save
from studio.core.problems import Problem, ProblemError
from studio.core.progress import Progress, no_progress
from studio.engines.sigame.exchange.attachments import unpack_beside
from studio.engines.sigame.exchange.delimited import write_delimited
from studio.engines.sigame.exchange.flattening import records_of
from studio.engines.sigame.exchange.host_sheet import render_host_sheet
from studio.engines.sigame.exchange.plain_text import write_text
from studio.engines.sigame.exchange.problems import UNKNOWN_FORMAT
from studio.engines.sigame.exchange.table_writer import table_of
from studio.engines.sigame.exchange.vocabulary import language_of_text
from studio.engines.sigame.model import Package
from studio.engines.sigame.scripts.type_names import LANGUAGES

EXPORT_SUFFIXES = (".html", ".pdf", ".txt", ".csv", ".tsv", ".xlsx", ".docx", ".yaml")
_QUESTIONS_TO_JUDGE_BY = 50


def export_file(
    package: Package,
    path: Path,
    language: str | None = None,
    progress: Progress = no_progress,
    *,
    print_pdf: Callable[[str], bytes] | None = None,
) -> list[Problem]:
    """Writes the format that `path` ends in, and tells what was left out. Raises `ProblemError`.

    A text or a table gets its media in a folder beside it. PDF needs `print_pdf`, from HTML.
    """
    suffix, language = path.suffix.lower(), language or language_of(package)
    with writing(path):
        if suffix in (".html", ".htm"):
            save(path, render_host_sheet(package, language, progress).encode())
        elif suffix == ".pdf" and print_pdf is not None:
            save(path, print_pdf(render_host_sheet(package, language, progress)))
        elif suffix in (".yaml", ".yml"):
            from studio.engines.sigame.exchange.yaml_writer import write_yaml

            return write_yaml(package, path, progress)
        elif suffix in (".txt", ".csv", ".tsv", ".xlsx", ".docx"):
            path.parent.stat()  # a mistyped folder must not be made for the media
            package, left_out = unpack_beside(package, path, progress)
            save(path, _laid_out(package, path, language))
            return left_out
        else:
            known = (each for each in EXPORT_SUFFIXES if print_pdf or each != ".pdf")
            raise ProblemError(UNKNOWN_FORMAT.at(suffixes=", ".join(known)))
    return []


def language_of(package: Package) -> str:
    """The language for labels: the package's own, or else a guess from its words."""
    stated = package.language[:2].lower()
    texts = (question.text for question in islice(package.questions(), _QUESTIONS_TO_JUDGE_BY))
    return stated if stated in LANGUAGES else language_of_text(" ".join(texts))


def _laid_out(package: Package, path: Path, language: str) -> bytes:
    suffix = path.suffix.lower()
    if suffix == ".txt":
        return write_text(records_of(package, language), language).encode()
    if suffix == ".docx":
        from studio.engines.sigame.exchange.word_writer import write_document

        return write_document(records_of(package, language), language, path.parent)
    table = table_of(records_of(package, language), language)
    if suffix != ".xlsx":
        return write_delimited(table, "," if suffix == ".csv" else "\t")
    from studio.engines.sigame.exchange.workbook import write_workbook

    return write_workbook(table)
