"""The change that a quick fix makes to a package."""

from collections.abc import Callable
from dataclasses import dataclass

from studio.core.problems import Edit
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
