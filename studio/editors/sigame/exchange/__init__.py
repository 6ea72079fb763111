"""Imports texts and tables with a preview, and exports sheets, texts and tables."""

from studio.editors.sigame.exchange.tools import ExchangeTools

__all__ = ["ExchangeTools"]
