"""A story as a web page."""

from studio.engines.donjon.web.page import story_page

__all__ = ["story_page"]
