"""The semantic diagnostics. An error is what the official compiler refuses too."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemKind, Severity

INCLUDE_CYCLE = ProblemKind(
    Severity.ERROR,
    "include-cycle",
    QT_TRANSLATE_NOOP("donjon", "“{file}” includes itself, directly or through other files."),
)
INCLUDED_TWICE = ProblemKind(
    Severity.ERROR,
    "included-twice",
    QT_TRANSLATE_NOOP("donjon", "“{file}” has already been included."),
)
INCLUDE_DEPTH = ProblemKind(
    Severity.ERROR,
    "include-depth",
    QT_TRANSLATE_NOOP("donjon", "Files are included more than {limit} levels deep."),
)
INCLUDE_OUTSIDE = ProblemKind(
    Severity.ERROR,
    "include-outside",
    QT_TRANSLATE_NOOP("donjon", "“{file}” lies outside the folder that this story may read from."),
)
INCLUDE_UNREADABLE = ProblemKind(
    Severity.ERROR,
    "include-unreadable",
    QT_TRANSLATE_NOOP("donjon", "“{file}” cannot be included: {cause}"),
)
STORY_TOO_LARGE = ProblemKind(
    Severity.ERROR,
    "story-too-large",
    QT_TRANSLATE_NOOP("donjon", "With what it includes, the story is larger than {limit} MB."),
)
UNKNOWN_SETTING = ProblemKind(
    Severity.ERROR, "unknown-setting", QT_TRANSLATE_NOOP("donjon", "“{name}” is not a setting.")
)
NO_ANTECEDENT = ProblemKind(
    Severity.ERROR,
    "no-antecedent",
    QT_TRANSLATE_NOOP("donjon", "Nothing has been declared yet that this sentence could refer to."),
)
NO_PLACE_YET = ProblemKind(
    Severity.ERROR,
    "no-place-yet",
    QT_TRANSLATE_NOOP("donjon", "No place has been declared yet that “ici” could refer to."),
)
UNDECLARED = ProblemKind(
    Severity.ERROR, "undeclared", QT_TRANSLATE_NOOP("donjon", "“{name}” has not been declared.")
)
DECLARED_LATER = ProblemKind(
    Severity.ERROR,
    "declared-later",
    QT_TRANSLATE_NOOP(
        "donjon", "“{name}” is declared further on. This sentence must come after its declaration."
    ),
)
DECLARED_TWICE = ProblemKind(
    Severity.ERROR,
    "declared-twice",
    QT_TRANSLATE_NOOP("donjon", "The place “{name}” has already been declared."),
)
NOT_A_LIST = ProblemKind(
    Severity.ERROR, "not-a-list", QT_TRANSLATE_NOOP("donjon", "“{name}” is not a list.")
)
NOT_A_RESOURCE = ProblemKind(
    Severity.ERROR,
    "not-a-resource",
    QT_TRANSLATE_NOOP(
        "donjon",
        "“{name}” is not a resource. “Il y a …” is for resources; for an object, write “… est "
        "un objet ici”.",
    ),
)
UNKNOWN_HOLDER = ProblemKind(
    Severity.ERROR,
    "unknown-holder",
    QT_TRANSLATE_NOOP("donjon", "“{name}” is no place or object of this story."),
)
UNKNOWN_PLACE = ProblemKind(
    Severity.ERROR,
    "unknown-place",
    QT_TRANSLATE_NOOP("donjon", "“{name}” is no place of this story."),
)
DIRECTION_EXPECTED = ProblemKind(
    Severity.ERROR,
    "direction-expected",
    QT_TRANSLATE_NOOP(
        "donjon",
        "A place, a door or an obstacle lies in a direction, such as “au nord de …” or “en bas "
        "de …”.",
    ),
)
SEVERAL_POSITIONS = ProblemKind(
    Severity.ERROR,
    "several-positions",
    QT_TRANSLATE_NOOP(
        "donjon",
        "“{name}” already has a position. Only places, doors and obstacles can have several.",
    ),
)
INSIDE_ITSELF = ProblemKind(
    Severity.ERROR, "inside-itself", QT_TRANSLATE_NOOP("donjon", "“{name}” would be inside itself.")
)
SAME_PLACE_NAME = ProblemKind(
    Severity.ERROR,
    "same-place-name",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The official engine cannot tell “{name}” from the place “{other}”, since their nouns "
        "are the same. Join the words with a hyphen, or use “de”.",
    ),
)
NUMBER_IN_NAME = ProblemKind(
    Severity.ERROR,
    "number-in-name",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The official engine cannot load a name with a number as a word of its own. Join it to "
        "a letter, as in “salle b3”.",
    ),
)
NO_VALUE_HERE = ProblemKind(
    Severity.WARNING,
    "no-value-here",
    QT_TRANSLATE_NOOP("donjon", "“{name}” stands for nothing in this block, so this cannot work."),
)
PROPERTY_LACKING = ProblemKind(
    Severity.WARNING,
    "property-lacking",
    QT_TRANSLATE_NOOP("donjon", "“{owner}” is declared with no “{name}”, so this will fail."),
)
PROPERTY_TWICE = ProblemKind(
    Severity.WARNING,
    "property-twice",
    QT_TRANSLATE_NOOP(
        "donjon", "“{owner}” already has a “{name}”. The first one counts, and this one is ignored."
    ),
)
OPENING_HIJACKED = ProblemKind(
    Severity.WARNING,
    "opening-hijacked",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The game opens with “commencer le jeu”, where “le jeu” will mean “{name}”: no opening "
        "rule will run. Rename it.",
    ),
)
NAME_WITHOUT_KEYWORD = ProblemKind(
    Severity.WARNING,
    "name-without-keyword",
    QT_TRANSLATE_NOOP(
        "donjon",
        "“{name}” is only small words such as “de” once its accents are dropped, so players "
        "cannot name it. Give it a synonym.",
    ),
)
MEDIA_FOLDER = ProblemKind(
    Severity.ERROR,
    "media-folder",
    QT_TRANSLATE_NOOP(
        "donjon",
        "Write “Les ressources du jeu se trouvent dans le dossier mon_dossier.”, with only "
        "letters, digits, - and _ in the name.",
    ),
)
KIND_CYCLE = ProblemKind(
    Severity.ERROR,
    "kind-cycle",
    QT_TRANSLATE_NOOP("donjon", "The kind “{name}” descends from itself, or from too many others."),
)
SECOND_PARENT = ProblemKind(
    Severity.ERROR,
    "second-parent",
    QT_TRANSLATE_NOOP("donjon", "The kind “{name}” already has a parent."),
)
STATE_EXISTS = ProblemKind(
    Severity.ERROR,
    "state-exists",
    QT_TRANSLATE_NOOP("donjon", "The state “{name}” already exists."),
)
UNKNOWN_STATE = ProblemKind(
    Severity.ERROR,
    "unknown-state",
    QT_TRANSLATE_NOOP("donjon", "“{name}” is not a state. Declare it: “{name} est un état.”"),
)
COMPUTED_STATE = ProblemKind(
    Severity.ERROR,
    "computed-state",
    QT_TRANSLATE_NOOP("donjon", "The engine works out “{name}” itself, so it cannot be declared."),
)
UNKNOWN_VERB = ProblemKind(
    Severity.ERROR,
    "unknown-verb",
    QT_TRANSLATE_NOOP("donjon", "No action “{verb}” has been declared above."),
)
SYNONYM_NOT_A_VERB = ProblemKind(
    Severity.ERROR,
    "synonym-not-a-verb",
    QT_TRANSLATE_NOOP("donjon", "A synonym of an action is a verb in the infinitive."),
)
SYNONYM_TAKEN = ProblemKind(
    Severity.ERROR,
    "synonym-taken",
    QT_TRANSLATE_NOOP("donjon", "“{verb}” already stands for “{other}”."),
)
DUPLICATE_ACTION = ProblemKind(
    Severity.ERROR,
    "duplicate-action",
    QT_TRANSLATE_NOOP(
        "donjon", "This action already exists. To change it, write “règle remplacer …”."
    ),
)
DUPLICATE_REPLACEMENT = ProblemKind(
    Severity.ERROR,
    "duplicate-replacement",
    QT_TRANSLATE_NOOP("donjon", "This action is replaced twice."),
)
TRIGGER_FORM = ProblemKind(
    Severity.ERROR,
    "trigger-form",
    QT_TRANSLATE_NOOP("donjon", "The objects of this rule are not understood."),
)
IMPLICIT_STATE = ProblemKind(
    Severity.WARNING,
    "implicit-state",
    QT_TRANSLATE_NOOP("donjon", "“{name}” is not a known state, so it becomes a new one."),
)
IMPLICIT_KIND = ProblemKind(
    Severity.WARNING,
    "implicit-kind",
    QT_TRANSLATE_NOOP(
        "donjon", "“{name}” is not a known kind, so it becomes a new kind of object."
    ),
)
BUILT_IN_KIND = ProblemKind(
    Severity.WARNING,
    "built-in-kind",
    QT_TRANSLATE_NOOP(
        "donjon", "The built-in kind “{name}” cannot be changed, so this sentence does nothing."
    ),
)
GUESSED_PLACE = ProblemKind(
    Severity.WARNING,
    "guessed-place",
    QT_TRANSLATE_NOOP("donjon", "“{name}” is taken to mean the place “{place}”."),
)
NOTHING_TO_REPLACE = ProblemKind(
    Severity.WARNING,
    "nothing-to-replace",
    QT_TRANSLATE_NOOP(
        "donjon", "No action has this form and these definitions, so a new one is added."
    ),
)
UNKNOWN_NAME = ProblemKind(
    Severity.WARNING,
    "unknown-name",
    QT_TRANSLATE_NOOP(
        "donjon", "“{name}” names nothing in this story, so this will fail when it runs."
    ),
)
UNKNOWN_PROPERTY = ProblemKind(
    Severity.WARNING,
    "unknown-property",
    QT_TRANSLATE_NOOP("donjon", "Nothing in this story has a property “{name}”."),
)
UNKNOWN_KIND = ProblemKind(
    Severity.WARNING,
    "unknown-kind",
    QT_TRANSLATE_NOOP("donjon", "“{name}” is not a kind, so nothing can be one."),
)
STATE_NEVER_SET = ProblemKind(
    Severity.WARNING,
    "state-never-set",
    QT_TRANSLATE_NOOP("donjon", "Nothing in this story is ever “{name}”."),
)
SETS_COMPUTED_STATE = ProblemKind(
    Severity.WARNING,
    "sets-computed-state",
    QT_TRANSLATE_NOOP("donjon", "The engine works out “{name}” itself, so changing it will fail."),
)
UNKNOWN_ROUTINE = ProblemKind(
    Severity.WARNING,
    "unknown-routine",
    QT_TRANSLATE_NOOP("donjon", "There is no routine “{name}”, so this will fail when it runs."),
)
ROUTINE_ARGUMENTS = ProblemKind(
    Severity.WARNING,
    "routine-arguments",
    QT_TRANSLATE_NOOP("donjon", "No routine “{name}” takes this number of arguments."),
)
UNKNOWN_ACTION = ProblemKind(
    Severity.WARNING,
    "unknown-action",
    QT_TRANSLATE_NOOP(
        "donjon", "There is no action “{verb}” with this number of objects, so this never runs."
    ),
)
RULE_ON_SYNONYM = ProblemKind(
    Severity.WARNING,
    "rule-on-synonym",
    QT_TRANSLATE_NOOP(
        "donjon", "Rules go by an action’s own verb, so one on the synonym “{verb}” never runs."
    ),
)
RULE_ON_NOTHING = ProblemKind(
    Severity.WARNING,
    "rule-on-nothing",
    QT_TRANSLATE_NOOP(
        "donjon", "“{name}” is not the full name of anything, so this rule never runs for it."
    ),
)
RULE_SHADOWED = ProblemKind(
    Severity.WARNING,
    "rule-shadowed",
    QT_TRANSLATE_NOOP(
        "donjon", "Only the last rule on “une action quelconque” runs, and this is not it."
    ),
)
POSITION_WITH_ETRE = ProblemKind(
    Severity.WARNING,
    "position-with-etre",
    QT_TRANSLATE_NOOP(
        "donjon", "“est” does not test a position, so this condition never holds. Use “se trouve”."
    ),
)
OFFICIAL_COMPARES_WORDS = ProblemKind(
    Severity.WARNING,
    "official-compares-words",
    QT_TRANSLATE_NOOP(
        "donjon", "“est {word}” compares with that very word, so this condition never holds."
    ),
)
OBJECT_IN_DIRECTION = ProblemKind(
    Severity.WARNING,
    "object-in-direction",
    QT_TRANSLATE_NOOP(
        "donjon", "“{name}” is an object, so this opens no way. For a place, write “est un lieu”."
    ),
)
WAY_TAKEN = ProblemKind(
    Severity.WARNING,
    "way-taken",
    QT_TRANSLATE_NOOP("donjon", "From “{place}”, this direction already leads to “{other}”."),
)
UNFIT_HOLDER = ProblemKind(
    Severity.WARNING,
    "unfit-holder",
    QT_TRANSLATE_NOOP(
        "donjon", "“{name}” is no “{kind}”, so examining it does not show what it holds."
    ),
)
PROPERTY_NOT_GIVEN = ProblemKind(
    Severity.WARNING,
    "property-not-given",
    QT_TRANSLATE_NOOP(
        "donjon",
        "Only a declared property can be changed, and “{owner}” is declared with no “{name}”.",
    ),
)
UNKNOWN_TAG = ProblemKind(
    Severity.WARNING,
    "unknown-tag",
    QT_TRANSLATE_NOOP(
        "donjon",
        "“[{tag}]” is not a tag. “[c …]” prints a counter and “[intitulé …]” a name. To print a "
        "bracket, put a backslash before it.",
    ),
)
PLACE_BY_ANOTHER_WORD = ProblemKind(
    Severity.WARNING,
    IMPLICIT_KIND.code,
    QT_TRANSLATE_NOOP(
        "donjon",
        "“{name}” becomes a new kind of object. Somewhere that the player can be is “un lieu”.",
    ),
)
INCLUDE_UNSAVED = ProblemKind(
    Severity.ERROR,
    INCLUDE_OUTSIDE.code,
    QT_TRANSLATE_NOOP(
        "donjon", "“{file}” is looked for beside the story, so save the story first."
    ),
)
