"""The package in play: a game screen, the players, and their decisions."""

from studio.editors.sigame.preview.preview import PackagePreview

__all__ = ["PackagePreview"]
