"""Adds what was imported to a package that is being written."""

from dataclasses import replace

from studio.engines.sigame.editing import fragments
from studio.engines.sigame.editing.structure import THEME, is_vacant
from studio.engines.sigame.model import NO_INFO, Package


def merged_into(package: Package, imported: Package, round_index: int | None) -> Package:
    """Adds its rounds, or its themes to one round. Only what is still blank is replaced."""
    if round_index is not None:
        at = fragments.destination(package, (round_index,), THEME)
    elif all(is_vacant(theme) for round_ in package.rounds for theme in round_.themes):
        package, at = replace(package, rounds=()), (0,)
    else:  # a final stays last
        at = (len(package.rounds) - package.rounds[-1].is_final,)
    merged, _ = fragments.paste(package, fragments.Fragment(len(at), imported), at, reprice=False)
    info = imported.info if package.info == NO_INFO else package.info
    return replace(merged, name=package.name or imported.name, info=info)
