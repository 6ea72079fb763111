"""What a quick fix changes in a package, or asks the window to do."""

from collections.abc import Callable
from dataclasses import dataclass

from studio.core.problems import Edit, Request
from studio.engines.sigame.model import Package


@dataclass(frozen=True, slots=True)
class PackageEdit(Edit[Package]):
    """A fix's change to a package."""

    function: Callable[[Package], Package]
    by_identity: bool = False
    """Whether it finds what it changes by uid or name, and not by a position that may shift."""

    def __call__(self, package: Package) -> Package:
        return self.function(package)

    @property
    def is_independent(self) -> bool:
        return self.by_identity


@dataclass(frozen=True, slots=True)
class FitLimits(Request):
    """Asks the window to plan how the package or its files can shrink."""


@dataclass(frozen=True, slots=True)
class LocateMedia(Request):
    """Asks the window for a folder in which to look for all the missing files."""


@dataclass(frozen=True, slots=True)
class ConvertFile(Request):
    """Asks the window to rewrite a packed file so that browsers play it."""

    key: tuple[str, str]
