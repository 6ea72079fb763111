"""A code editor that knows no language until it is given a `Language`."""

from studio.shell.code.buffer import TextBuffer, apply_together, replace_together
from studio.shell.code.document import TextDocument
from studio.shell.code.editor import CodeEditor
from studio.shell.code.language import Completion, Language, Run, Style
from studio.shell.code.marks import Mark
from studio.shell.code.search_form import SearchForm
from studio.shell.code.view import CodeView

__all__ = [
    "CodeEditor",
    "CodeView",
    "Completion",
    "Language",
    "Mark",
    "Run",
    "SearchForm",
    "Style",
    "TextBuffer",
    "TextDocument",
    "apply_together",
    "replace_together",
]
