"""Imports texts and tables with a preview, and exports sheets, texts and tables."""

from studio.editors.sigame.exchange.tools import ExchangeTools
from studio.engines.sigame.exchange import IMPORT_SUFFIXES

__all__ = ["IMPORT_SUFFIXES", "ExchangeTools"]
