"""Shows, plays, collects and prepares a package's media."""

from studio.editors.sigame.media.gauge import SizeGauge
from studio.editors.sigame.media.image_view import ImageView
from studio.editors.sigame.media.incoming import can_take
from studio.editors.sigame.media.media_view import MediaView
from studio.editors.sigame.media.player import MediaPlayer
from studio.editors.sigame.media.thumbnails import Thumbnails
from studio.editors.sigame.media.tools import MediaTools

__all__ = [
    "ImageView",
    "MediaPlayer",
    "MediaTools",
    "MediaView",
    "SizeGauge",
    "Thumbnails",
    "can_take",
]
