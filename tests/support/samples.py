"""The first sample of each game, where it ships."""

from studio.core.data import data_path
from studio.shell.plugin import load_plugins


def sample_path(game):
    (plugin,) = load_plugins([game])
    return data_path("samples", game, plugin.samples[0].file)
