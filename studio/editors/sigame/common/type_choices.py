"""The types that a question can be given."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from studio.editors.sigame.common.titles import type_title
from studio.engines.sigame import Question, Round
from studio.engines.sigame.scripts import builtin_types, type_of


def type_choices(round_: Round, own_names: Iterable[str]) -> list[tuple[str, str]]:
    """Names and titles: the round's default, the built-in types, then the package's own."""
    default = QCoreApplication.translate("SIGame", "Default ({type})")
    names = dict.fromkeys(filter(None, [*builtin_types(), *own_names]))
    return [
        ("", default.format(type=type_title(type_of(Question(), round_)))),
        *((name, type_title(name)) for name in names),
    ]
