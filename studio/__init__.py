"""Triptych: a studio for SIGame packages, zwadrax levels and Donjon FI stories."""

__version__ = "0.1.0"
