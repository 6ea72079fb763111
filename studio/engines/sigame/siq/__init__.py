"""The `.siq` file: a ZIP archive of XML and media."""
