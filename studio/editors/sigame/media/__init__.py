"""Shows, plays, collects and prepares a package's media."""

from studio.editors.sigame.media.image_view import ImageView
from studio.editors.sigame.media.media_view import MediaView
from studio.editors.sigame.media.player import MediaPlayer
from studio.editors.sigame.media.thumbnails import Thumbnails

__all__ = ["ImageView", "MediaPlayer", "MediaView", "Thumbnails"]
