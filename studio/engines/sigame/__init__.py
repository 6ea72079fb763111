"""SIGame packages: the model, the file format, the checks and the rules of play.

`docs/sigame/api.md` describes what is exported here.
"""

from studio.engines.sigame.blobs import Blob, MediaError
from studio.engines.sigame.checks.checker import Checker, check_package
from studio.engines.sigame.fixes import ConvertFile, FitLimits, LocateMedia, PackageEdit
from studio.engines.sigame.model import (
    DEFAULT_ROUND_TYPE,
    EMPTY_PRICE,
    MEDIA_FOLDERS,
    Author,
    Content,
    Group,
    Info,
    Item,
    MediaFile,
    NumberSet,
    OtherEntry,
    Package,
    Param,
    Question,
    Ref,
    Round,
    Script,
    Source,
    Step,
    Storage,
    Theme,
    Value,
    default_placement,
)
from studio.engines.sigame.place import Place
from studio.engines.sigame.play.bots import play_with_bots
from studio.engines.sigame.play.game import Game
from studio.engines.sigame.runtime.decisions import Decision, Do
from studio.engines.sigame.runtime.state import Player
from studio.engines.sigame.scalars import INTEGER_RANGE, parse_integer
from studio.engines.sigame.scripts.named import with_type
from studio.engines.sigame.siq.archive import MediaLease
from studio.engines.sigame.siq.reading import Loaded, read_package, without_damaged_files
from studio.engines.sigame.siq.snapshot import read_snapshot, write_snapshot
from studio.engines.sigame.siq.writing import MEDIA_LOST, write_package
from studio.engines.sigame.siq.xml_reader import package_from_xml
from studio.engines.sigame.siq.xml_writer import package_to_xml
from studio.engines.sigame.tree import (
    Address,
    Node,
    children_at,
    clone,
    insert_at,
    locate,
    map_items,
    map_questions,
    node_at,
    remove_at,
    replace_at,
    walk_questions,
    with_children,
)

__all__ = [
    "DEFAULT_ROUND_TYPE",
    "EMPTY_PRICE",
    "INTEGER_RANGE",
    "MEDIA_FOLDERS",
    "MEDIA_LOST",
    "Address",
    "Author",
    "Blob",
    "Checker",
    "Content",
    "ConvertFile",
    "Decision",
    "Do",
    "FitLimits",
    "Game",
    "Group",
    "Info",
    "Item",
    "Loaded",
    "LocateMedia",
    "MediaError",
    "MediaFile",
    "MediaLease",
    "Node",
    "NumberSet",
    "OtherEntry",
    "Package",
    "PackageEdit",
    "Param",
    "Place",
    "Player",
    "Question",
    "Ref",
    "Round",
    "Script",
    "Source",
    "Step",
    "Storage",
    "Theme",
    "Value",
    "check_package",
    "children_at",
    "clone",
    "default_placement",
    "insert_at",
    "locate",
    "map_items",
    "map_questions",
    "node_at",
    "package_from_xml",
    "package_to_xml",
    "parse_integer",
    "play_with_bots",
    "read_package",
    "read_snapshot",
    "remove_at",
    "replace_at",
    "walk_questions",
    "with_children",
    "with_type",
    "without_damaged_files",
    "write_package",
    "write_snapshot",
]
