"""Spells out the links from credits to a package's records of authors and sources."""

from dataclasses import replace

from studio.engines.sigame.model import Info, Package


class Credits:
    """Outside its package, a link such as `@id` to an author or a source would mean nothing."""

    def __init__(self, package: Package) -> None:
        self._authors = {
            author.id: " ".join(filter(None, (author.name, author.second_name, author.surname)))
            for author in package.authors
        }
        self._sources = {
            source.id: ", ".join(map(str, filter(None, (source.author, source.title, source.year))))
            for source in package.sources
        }

    def spelled_out(self, info: Info) -> Info:
        if not self._authors and not self._sources:
            return info
        return replace(
            info,
            authors=tuple(_followed(text, self._authors) for text in info.authors),
            sources=tuple(_followed(text, self._sources) for text in info.sources),
        )


def _followed(text: str, names: dict[str, str]) -> str:
    key, _, suffix = text[1:].partition("#")
    name = names.get(key) if text.startswith("@") else None
    return ", ".join(filter(None, (name, suffix))) if name else text
