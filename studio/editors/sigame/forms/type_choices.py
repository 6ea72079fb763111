"""The types that a question can be given."""

from PySide6.QtCore import QCoreApplication

from studio.editors.sigame.scenario.titles import type_title
from studio.engines.sigame import Package, Round
from studio.engines.sigame.scripts.library import builtin_types
from studio.engines.sigame.scripts.named import named_scenarios


def type_choices(package: Package, round_: Round, current: str = "") -> list[tuple[str, str]]:
    """Names and titles: the round's default, the built-in types, the package's own scenarios."""
    usual = type_title("stakeAll" if round_.is_final else "simple")
    default = QCoreApplication.translate("SIGame", "Default ({type})").format(type=usual)
    names = [*builtin_types(), *named_scenarios(package), *filter(None, [current])]
    return [("", default), *((name, type_title(name)) for name in dict.fromkeys(names))]
