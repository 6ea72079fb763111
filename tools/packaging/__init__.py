"""Builds the Windows installer and the Debian package. See docs/install.md."""
