"""Adds what was imported to a package that is being written."""

from dataclasses import replace

from studio.engines.sigame.editing import fragments
from studio.engines.sigame.model import NO_INFO, Package


def merged_into(package: Package, imported: Package, round_index: int | None) -> Package:
    """Adds its rounds, or its themes to one round. Only blank rounds and themes are replaced."""
    parent = () if round_index is None else (round_index,)
    fragment = fragments.Fragment(len(parent) + 1, imported)
    at = fragments.destination(package, parent, fragment.level)
    merged, _ = fragments.paste(package, fragment, at, reprice=False)
    info = imported.info if package.info == NO_INFO else package.info
    return replace(merged, name=package.name or imported.name, info=info)
