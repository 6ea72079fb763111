"""Levels as a web page."""

from studio.engines.zwadrax.web.page import levels_page, page_of_path

__all__ = ["levels_page", "page_of_path"]
