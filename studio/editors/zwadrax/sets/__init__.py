"""The tab that shows a data folder's level sets."""

from studio.editors.zwadrax.sets.page import SetsPage, browse_level_sets, show_level_sets

__all__ = ["SetsPage", "browse_level_sets", "show_level_sets"]
