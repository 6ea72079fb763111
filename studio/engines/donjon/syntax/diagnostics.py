"""The syntax diagnostics. An error is what the official compiler refuses too."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemKind, Severity

UNCLOSED_TEXT = ProblemKind(
    Severity.ERROR, "unclosed-text", QT_TRANSLATE_NOOP("donjon", "This text has no closing quote.")
)
MISSING_STOP = ProblemKind(
    Severity.ERROR,
    "missing-stop",
    QT_TRANSLATE_NOOP("donjon", "A full stop is expected at the end of this sentence."),
)
MISSING_COLON = ProblemKind(
    Severity.ERROR,
    "missing-colon",
    QT_TRANSLATE_NOOP("donjon", "A colon is expected at the end of this heading."),
)
LONG_SENTENCE = ProblemKind(
    Severity.ERROR,
    "long-sentence",
    QT_TRANSLATE_NOOP(
        "donjon", "This sentence has more than {limit} words. Is a full stop missing?"
    ),
)
DEEP_NESTING = ProblemKind(
    Severity.ERROR,
    "deep-nesting",
    QT_TRANSLATE_NOOP("donjon", "This is nested more than {limit} levels deep."),
)
SEMICOLON = ProblemKind(
    Severity.ERROR,
    "semicolon",
    QT_TRANSLATE_NOOP(
        "donjon",
        "Instructions end with a full stop. Semicolons belong to version 1 of the language.",
    ),
)
OLD_RULE = ProblemKind(
    Severity.ERROR,
    "old-rule",
    QT_TRANSLATE_NOOP(
        "donjon",
        "This is a rule in version 1 syntax. A rule now opens with “règle” and closes with “fin"
        " règle”.",
    ),
)
OLD_ACTION = ProblemKind(
    Severity.ERROR,
    "old-action",
    QT_TRANSLATE_NOOP(
        "donjon",
        "This is an action in version 1 syntax. Write “action …:”, its phases, and “fin action”.",
    ),
)
OLD_REACTION = ProblemKind(
    Severity.ERROR,
    "old-reaction",
    QT_TRANSLATE_NOOP(
        "donjon",
        "This is a reaction in version 1 syntax. Write “réaction de …:”, its instructions, and "
        "“fin réaction”.",
    ),
)
DEFINITION_EXPECTED = ProblemKind(
    Severity.ERROR,
    "definition-expected",
    QT_TRANSLATE_NOOP(
        "donjon",
        "A definition is expected here, such as “Le salon est un lieu.” or “Sa description est "
        '"…".”',
    ),
)
INSTRUCTION_OUTSIDE_BLOCK = ProblemKind(
    Severity.ERROR,
    "instruction-outside-block",
    QT_TRANSLATE_NOOP(
        "donjon", "An instruction belongs in a rule, an action, a routine or a reaction."
    ),
)
UNKNOWN_KEYWORD = ProblemKind(
    Severity.ERROR,
    "unknown-keyword",
    QT_TRANSLATE_NOOP("donjon", "“{word}” opens no known kind of sentence."),
)
MISSING_ET = ProblemKind(
    Severity.ERROR,
    "missing-et",
    QT_TRANSLATE_NOOP("donjon", "Two attributes need “et” or a comma between them."),
)
JOINED_ATTRIBUTES = ProblemKind(
    Severity.WARNING,
    "joined-attributes",
    QT_TRANSLATE_NOOP(
        "donjon",
        "“{words}” becomes one single state. Attributes need “et” or a comma between them.",
    ),
)
MISSING_LAST_ET = ProblemKind(
    Severity.ERROR,
    "missing-last-et",
    QT_TRANSLATE_NOOP(
        "donjon", "The last of several attributes is joined by “et”, not by a comma."
    ),
)
TWO_POSITIONS = ProblemKind(
    Severity.ERROR,
    "two-positions",
    QT_TRANSLATE_NOOP("donjon", "An element has one position: either “ici” or a named one."),
)
QUOTED_SYNONYM = ProblemKind(
    Severity.ERROR,
    "quoted-synonym",
    QT_TRANSLATE_NOOP("donjon", "A synonym is written without quotes."),
)
COUNTED_SUBJECT = ProblemKind(
    Severity.ERROR,
    "counted-subject",
    QT_TRANSLATE_NOOP("donjon", "Only a resource is declared with “des” or a number. Use “les”."),
)
INITIAL_VALUE = ProblemKind(
    Severity.ERROR,
    "initial-value",
    QT_TRANSLATE_NOOP(
        "donjon", "A counter starts at a whole number, zero or more: “initialisé à 3”."
    ),
)
UNCLOSED_TAG = ProblemKind(
    Severity.ERROR,
    "unclosed-tag",
    QT_TRANSLATE_NOOP(
        "donjon", "This bracket is never closed. To print one, put a backslash before it."
    ),
)
OWNER_WITHOUT_ARTICLE = ProblemKind(
    Severity.ERROR,
    "owner-without-article",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The official compiler needs “du”, “de la”, “de l’” or “des” here. For a proper name, "
        "write “Sa …” or “Son …” right after its declaration.",
    ),
)
DANGLING_ET = ProblemKind(
    Severity.ERROR,
    "dangling-et",
    QT_TRANSLATE_NOOP("donjon", "A word is missing beside this “et”."),
)
NUMBER_WITH_EST = ProblemKind(
    Severity.WARNING,
    "number-with-est",
    QT_TRANSLATE_NOOP(
        "donjon", "The official compiler takes this sentence for a new object. Use “vaut”."
    ),
)
COMPLEX_NAME = ProblemKind(
    Severity.ERROR,
    "complex-name",
    QT_TRANSLATE_NOOP(
        "donjon",
        "“{name}” is more than a name can hold: a noun, one complement such as “de bois”, and "
        "adjectives joined by “et”.",
    ),
)
POSITION_EXPECTED = ProblemKind(
    Severity.ERROR,
    "position-expected",
    QT_TRANSLATE_NOOP(
        "donjon",
        "A position is expected here, such as “ici”, “dans le coffre” or “au nord du salon”.",
    ),
)
DISPLAY_OPTION = ProblemKind(
    Severity.ERROR,
    "display-option",
    QT_TRANSLATE_NOOP(
        "donjon", "Only “sans titre” and “sans unité” can follow a corner of the status bar."
    ),
)
VERB_EXPECTED = ProblemKind(
    Severity.ERROR,
    "verb-expected",
    QT_TRANSLATE_NOOP("donjon", "“{word}” should be a verb in the infinitive."),
)
MISSING_END = ProblemKind(
    Severity.ERROR,
    "missing-end",
    QT_TRANSLATE_NOOP("donjon", "“fin {keyword}” is missing for this block."),
)
WRONG_END = ProblemKind(
    Severity.ERROR, "wrong-end", QT_TRANSLATE_NOOP("donjon", "“fin {keyword}” is expected here.")
)
STRAY_KEYWORD = ProblemKind(
    Severity.ERROR,
    "stray-keyword",
    QT_TRANSLATE_NOOP("donjon", "“{words}” has no block to belong to here."),
)
OPTION_EXPECTED = ProblemKind(
    Severity.ERROR,
    "option-expected",
    QT_TRANSLATE_NOOP("donjon", '“choix "…":” or “fin choisir” is expected here.'),
)
CHOICE_HEADING = ProblemKind(
    Severity.ERROR,
    "choice-heading",
    QT_TRANSLATE_NOOP("donjon", "A choice opens with “choisir:” or “choisir librement:”."),
)
INSTRUCTION_EXPECTED = ProblemKind(
    Severity.ERROR,
    "instruction-expected",
    QT_TRANSLATE_NOOP(
        "donjon", "An instruction is expected here: a verb in the infinitive and what it acts on."
    ),
)
UNKNOWN_INSTRUCTION = ProblemKind(
    Severity.WARNING,
    "unknown-instruction",
    QT_TRANSLATE_NOOP("donjon", "“{word}” is not an instruction, and will fail when it runs."),
)
INSTRUCTION_FORM = ProblemKind(
    Severity.WARNING,
    "instruction-form",
    QT_TRANSLATE_NOOP(
        "donjon", "This instruction will fail when it runs. Write it like this: {example}"
    ),
)
MEDIA_INSTRUCTION_FORM = ProblemKind(
    Severity.ERROR,
    "media-instruction-form",
    QT_TRANSLATE_NOOP(
        "donjon", "This instruction is not understood. Write it like this: {example}"
    ),
)
CONDITION_EXPECTED = ProblemKind(
    Severity.ERROR,
    "condition-expected",
    QT_TRANSLATE_NOOP(
        "donjon",
        "A condition is expected here, such as “le coffre est ouvert” or “le score atteint 3”.",
    ),
)
UNBALANCED_BRACKETS = ProblemKind(
    Severity.ERROR,
    "unbalanced-brackets",
    QT_TRANSLATE_NOOP("donjon", "The brackets of this condition do not pair up."),
)
RULE_HEADING = ProblemKind(
    Severity.ERROR,
    "rule-heading",
    QT_TRANSLATE_NOOP(
        "donjon", "A rule opens with “règle avant …:”, “règle après …:” or “règle remplacer …:”."
    ),
)
ACTION_HEADING = ProblemKind(
    Severity.ERROR,
    "action-heading",
    QT_TRANSLATE_NOOP(
        "donjon",
        "An action opens with a verb and at most two objects, as in “action ouvrir ceci avec "
        "cela:”.",
    ),
)
SLOT_ORDER = ProblemKind(
    Severity.ERROR,
    "slot-order",
    QT_TRANSLATE_NOOP(
        "donjon", "The first object of an action is “ceci” and the second is “cela”."
    ),
)
UNKNOWN_PHASE = ProblemKind(
    Severity.ERROR,
    "unknown-phase",
    QT_TRANSLATE_NOOP("donjon", "The phases of an action are prérequis, exécution and épilogue."),
)
SLOT_DEFINITION = ProblemKind(
    Severity.ERROR,
    "slot-definition",
    QT_TRANSLATE_NOOP(
        "donjon",
        "A definition is expected here, such as “ceci est un objet visible.” Is “phase "
        "exécution:” missing?",
    ),
)
ABSENT_SLOT = ProblemKind(
    Severity.ERROR,
    "absent-slot",
    QT_TRANSLATE_NOOP("donjon", "The heading of this action has no “{word}”."),
)
ROUTINE_NAME = ProblemKind(
    Severity.ERROR,
    "routine-name",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The name of a routine is one word of letters, digits and underscores, and no keyword.",
    ),
)
PARAMETER_DEFINITION = ProblemKind(
    Severity.ERROR,
    "parameter-definition",
    QT_TRANSLATE_NOOP(
        "donjon", "A parameter is expected here: “ceci est un …”, then perhaps “cela est un …”."
    ),
)
UNCLOSED_SWITCH = ProblemKind(
    Severity.ERROR,
    "unclosed-switch",
    QT_TRANSLATE_NOOP("donjon", "This tag opens a passage that no “[fin]” closes."),
)
STRAY_TAG = ProblemKind(
    Severity.ERROR,
    "stray-tag",
    QT_TRANSLATE_NOOP("donjon", "“[{tag}]” does not fit the passage that is open here."),
)
TAG_CONDITION = ProblemKind(
    Severity.WARNING,
    "tag-condition",
    QT_TRANSLATE_NOOP(
        "donjon", "This condition is not understood, and will fail when the text is shown."
    ),
)
OFFICIAL_IGNORES = ProblemKind(
    Severity.WARNING,
    "official-ignores",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The official player does not understand “{words}” and takes the condition to be false."
        " Use “{better}”.",
    ),
)
ESCAPED_QUOTE = ProblemKind(
    Severity.WARNING,
    "escaped-quote",
    QT_TRANSLATE_NOOP(
        "donjon",
        "A backslash does not protect a quote: the official player prints both. Use « and » "
        "instead.",
    ),
)
MEDIA_FILE_NAME = ProblemKind(
    Severity.ERROR,
    "media-file-name",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The name of a file is letters without accents, digits, underscores and full stops.",
    ),
)
ELIDED_QUE = ProblemKind(
    Severity.WARNING,
    "elided-que",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The official player does not understand “qu’” here, and takes what follows to be "
        "false. Use “si”.",
    ),
)
VARIABLE_IN_LIST = ProblemKind(
    Severity.WARNING,
    "variable-in-list",
    QT_TRANSLATE_NOOP(
        "donjon",
        "The official player adds or removes the word “{word}” itself. Write “changer … "
        "contient {word}” instead.",
    ),
)
FIRST_LABEL_ONLY = ProblemKind(
    Severity.WARNING,
    "first-label-only",
    QT_TRANSLATE_NOOP("donjon", "The official player accepts only the first answer of this list."),
)
LATE_CONTINUE = ProblemKind(
    Severity.WARNING,
    "late-continue",
    QT_TRANSLATE_NOOP(
        "donjon",
        "“{words}” does nothing here. To show the usual reply first, open the rule with "
        "“continuer l’action avant.”",
    ),
)
FOREIGN_COMMENT = ProblemKind(
    Severity.ERROR,
    "foreign-comment",
    QT_TRANSLATE_NOOP("donjon", "A comment opens with “--”."),
)
SPLIT_SINONSI = ProblemKind(
    Severity.ERROR,
    "split-sinonsi",
    QT_TRANSLATE_NOOP("donjon", "“sinonsi” is one word. In two, it needs a “fin si” of its own."),
)
ALORS_FOR_COMMA = ProblemKind(
    Severity.ERROR,
    "alors-for-comma",
    QT_TRANSLATE_NOOP("donjon", "A comma, not “alors”, parts a condition from its instruction."),
)
NEEDLESS_ALORS = ProblemKind(
    Severity.WARNING,
    "needless-alors",
    QT_TRANSLATE_NOOP("donjon", "The official player takes “alors” for a part of the condition."),
)
SIGN_IN_CONDITION = ProblemKind(
    Severity.ERROR,
    "sign-in-condition",
    QT_TRANSLATE_NOOP("donjon", "Conditions are written in words: “{words}” in place of “{sign}”."),
)
UNQUOTED_TEXT = ProblemKind(
    Severity.WARNING,
    "unquoted-text",
    QT_TRANSLATE_NOOP("donjon", 'A text is written between straight quotes: "…".'),
)
UNQUOTED_FILE = ProblemKind(
    Severity.ERROR,
    "unquoted-file",
    QT_TRANSLATE_NOOP("donjon", "The name of an included file is written between straight quotes."),
)
MISSPELT_PROPERTY = ProblemKind(
    Severity.WARNING,
    "misspelt-property",
    QT_TRANSLATE_NOOP("donjon", "“{name}” becomes a new property, which nothing shows by itself."),
)
GAVE_UP = ProblemKind(
    Severity.ERROR,
    "gave-up",
    QT_TRANSLATE_NOOP(
        "donjon",
        "After {limit} sentences that were not understood, the rest of the file was not read.",
    ),
)
TOPIC_EXPECTED = ProblemKind(
    Severity.ERROR,
    "topic-expected",
    QT_TRANSLATE_NOOP(
        "donjon", "A topic is expected after “concernant”. With none, write “basique:”."
    ),
)
MISSING_SI = ProblemKind(
    Severity.WARNING,
    "missing-si",
    QT_TRANSLATE_NOOP(
        "donjon",
        "A second condition opens with “et si” or “ou si”. Without “si”, this one never holds.",
    ),
)
FOREIGN_QUOTES = ProblemKind(
    Severity.ERROR,
    "foreign-quotes",
    QT_TRANSLATE_NOOP(
        "donjon",
        'A text is written between straight quotes: "…". Guillemets can stand inside them.',
    ),
)
AVOIR_IN_CONDITION = ProblemKind(
    Severity.ERROR,
    "avoir-in-condition",
    QT_TRANSLATE_NOOP("donjon", "What the player has is tested with “possède”."),
)
MEANT_DEFINITION = ProblemKind(
    Severity.ERROR,
    "meant-definition",
    QT_TRANSLATE_NOOP("donjon", "The language has no such sentence. Write it like this: {example}"),
)
IFID_MISSING = ProblemKind(
    Severity.ERROR,
    "ifid-missing",
    QT_TRANSLATE_NOOP(
        "donjon", "“@IFID@” stands for the story’s unique identifier, which is yet to be filled in."
    ),
)
MEANT_INSTRUCTION = ProblemKind(
    Severity.ERROR,
    "meant-instruction",
    QT_TRANSLATE_NOOP(
        "donjon", "The language has no such instruction. Write it like this: {example}"
    ),
)
