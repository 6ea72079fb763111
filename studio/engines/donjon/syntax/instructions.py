"""Parses the instructions that fit in one sentence."""

import re

from studio.engines.donjon.french.phrases import DEFINITE
from studio.engines.donjon.french.words import fold, is_infinitive
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.changes import parse_change
from studio.engines.donjon.syntax.keywords import Role, keywords_in
from studio.engines.donjon.syntax.mistakes import MEANT_INSTRUCTIONS
from studio.engines.donjon.syntax.phrases import name_after_de, number, position, whole_number
from studio.engines.donjon.syntax.reporter import inserting, replacing
from studio.engines.donjon.syntax.texts import parse_operand, parse_text
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.syntax.tree.base import Name, Position
from studio.engines.donjon.syntax.tree.conditions import Operand
from studio.engines.donjon.syntax.tree.instructions import Flow, Instruction
from studio.engines.donjon.syntax.tree.texts import Literal, Text
from studio.engines.donjon.syntax.words import Grammar, Words

EXAMPLES = {each.head: each.example for each in reversed(keywords_in(Role.INSTRUCTION))}
"""Each verb that opens an instruction, with one way to use it."""

_EXAMPLES_BY_KEY = {fold(verb): example for verb, example in EXAMPLES.items()}
_CHECKED_WHEN_COMPILED = ("attendre", "jouer", "afficher", "charger")
_FILE_NAME = re.compile(r"[\w.]*\w", re.ASCII)
_SECONDS = {"seconde": 1, "minute": 60, "heure": 3600}
_SIDES = {"interieur": "dans", "dessus": "sur", "dessous": "sous"}

INSTRUCTIONS: Grammar[Instruction] = Grammar()


def parse_instruction(words: Words) -> Instruction:
    """Parse a sentence, or raise `ParseError`."""
    if instruction := INSTRUCTIONS.parse(words):
        return instruction
    verb, report = words[:1], words.reporter.report
    if meant := MEANT_INSTRUCTIONS.parse(words):
        # The official compiler takes any infinitive with a complement, and fails when it runs.
        is_accepted = is_infinitive(verb.first) and len(words) > 1
        kind = diagnostics.INSTRUCTION_FORM if is_accepted else diagnostics.MEANT_INSTRUCTION
        report(kind, words.span, fix=replacing(words.span, meant), example=meant)
        return tree.Invalid(words.span)
    if verb.key in _CHECKED_WHEN_COMPILED or (verb.key in _EXAMPLES_BY_KEY and len(words) == 1):
        raise words.error(diagnostics.MEDIA_INSTRUCTION_FORM, example=_EXAMPLES_BY_KEY[verb.key])
    if verb.key in _EXAMPLES_BY_KEY:
        report(diagnostics.INSTRUCTION_FORM, words.span, example=_EXAMPLES_BY_KEY[verb.key])
    elif is_infinitive(verb.first) and len(words) > 1:
        report(diagnostics.UNKNOWN_INSTRUCTION, verb.span, among=EXAMPLES, word=verb.text)
    elif verb.first in DEFINITE and parse_change(words, words):
        fix = inserting(words.span.start, "changer ")
        report(diagnostics.INSTRUCTION_EXPECTED, verb.span, fix=fix)
    else:
        report(diagnostics.INSTRUCTION_EXPECTED, verb.span, among=[*EXAMPLES, "sinonsi", "choisir"])
    return tree.Invalid(words.span)


@INSTRUCTIONS.form('dire "')
def _say(words: Words, text: Words) -> Instruction:
    return tree.Say(words.span, parse_text(text))


@INSTRUCTIONS.form('refuser "', "refuser l'? action")
def _refuse(words: Words, text: Words | None = None) -> Instruction:
    return tree.Refuse(words.span, parse_text(text) if text else None)


INSTRUCTIONS.form("changer *")(parse_change)


@INSTRUCTIONS.form("déplacer * depuis * vers *")
def _move_between(words: Words, subject: Words, source: Words, target: Words) -> Instruction:
    return tree.Move(words.span, subject.name(), _side_of(target), _side_of(source))


def _side_of(words: Words) -> Position:
    """`l’intérieur du coffre`, `le dessous du lit`, `sur la table` or just `l’inventaire`."""
    if found := words.match("à|au? LE? (intérieur|dessus|dessous) *"):
        return Position(words.span, _SIDES[found[0].key], name_after_de(found[1]))
    return position(words) or Position(words.span, "vers", words.name())


@INSTRUCTIONS.form("(déplacer|copier|créer) *")
def _move_or_copy(words: Words, verb: Words, rest: Words) -> Instruction | None:
    # The subject may say where it lies, so the destination is what comes last.
    cuts = [i for i, word in enumerate(rest.lower) if i and word in ("dans", "sur", "sous", "ici")]
    cuts = [i for i in cuts if i < len(rest) - 1 or rest.lower[i - 1] not in ("dans", "sur")]
    if found := rest.match("* vers *"):
        subject, destination = found[0], Position(found[1].span, "vers", found[1].name())
    elif cuts and (where := position(rest[cuts[-1] :])):
        subject, destination = rest[: cuts[-1]], where
    else:
        return None
    if verb.key == "deplacer":
        return tree.Move(words.span, subject.name(), destination)
    return tree.Copy(words.span, subject.name(), destination, creates=verb.key == "creer")


@INSTRUCTIONS.form("consommer *")
def _consume(words: Words, subject: Words) -> Instruction:
    return tree.Consume(words.span, subject.name())


@INSTRUCTIONS.form("effacer l'? écran")
def _clear_screen(words: Words) -> Instruction:
    return tree.ClearScreen(words.span)


@INSTRUCTIONS.form("effacer *")
def _erase(words: Words, subject: Words) -> Instruction:
    return tree.Erase(words.span, subject.name())


@INSTRUCTIONS.form("ajouter * aux actions *", "tester l'? audio", "déterminer déplacement *")
def _no_effect(words: Words, *_: Words) -> Instruction:
    return tree.NoEffect(words.span)


@INSTRUCTIONS.form("ajouter * aux synonymes *")
def _add_synonyms(words: Words, items: Words, subject: Words) -> Instruction:
    texts = tuple(parse_text(item) for item in items if item.first == '"')
    return tree.SetSynonyms(words.span, name_after_de(subject), texts, replace=False)


@INSTRUCTIONS.form("(ajouter) * à la liste *", "(retirer|enlever) * de la liste *")
def _edit_list(words: Words, verb: Words, items: Words, target: Words) -> Instruction:
    values = tuple(_list_item(item) for item in items.split((",", "et")))
    return tree.EditList(words.span, name_after_de(target), values, verb.first != "ajouter")


def _list_item(words: Words) -> Operand:
    """As in the official player, `ceci` is here a mere word."""
    item = parse_operand(words)
    if isinstance(item, Name) and item.key in ("ceci", "cela", "ici"):
        words.reporter.report(diagnostics.VARIABLE_IN_LIST, item.span, word=item.text)
        return Text(item.span, item.text, (Literal(item.span, item.text),))
    return item


@INSTRUCTIONS.form("vider *")
def _empty(words: Words, target: Words) -> Instruction:
    return tree.Empty(words.span, target.name())


@INSTRUCTIONS.form("sélectionner * compris|comprise entre _ et _")
def _pick(words: Words, name: Words, low: Words, high: Words) -> Instruction | None:
    least, most = whole_number(low), whole_number(high)
    if least is None or most is None or least > most:
        return None
    return tree.Pick(words.span, name.name(), least, most)


@INSTRUCTIONS.form('exécuter la? commande "', "exécuter la? dernière commande")
def _run_command(words: Words, command: Words | None = None) -> Instruction:
    return tree.RunCommand(words.span, parse_text(command) if command else None)


@INSTRUCTIONS.form("exécuter l'? action _ *?")
def _run_action(words: Words, verb: Words, rest: Words) -> Instruction | None:
    arguments = tuple(word.name() for word in rest if word.first in ("ceci", "cela", "ici"))
    if len(rest) > 2 * len(arguments):
        return None
    return tree.RunAction(words.span, verb.bare_name(), arguments)


@INSTRUCTIONS.form("exécuter la? routine *")
def _run_routine(words: Words, rest: Words) -> Instruction | None:
    """A name of several words is an error where it is declared, and is read so as to be renamed."""
    delay = None
    if found := rest.match("* dans # _"):
        rest, amount, unit = found
        delay = (whole_number(amount) or 0) * _SECONDS.get(unit.first.removesuffix("s"), 0)
    name = rest[: rest.lower.index("avec", 1)] if "avec" in rest.lower[1:] else rest
    rest = rest[len(name) :]
    if (delay is not None and delay <= 0) or "dans" in name.lower[1:]:
        return None
    arguments = tuple(parse_operand(argument) for argument in rest[1:].split(("et",)))
    return tree.RunRoutine(words.span, name.bare_name(), arguments, delay)


@INSTRUCTIONS.form("exécuter la? réaction * concernant|à *", "exécuter la? réaction *")
def _run_reaction(words: Words, speaker: Words, topic: Words | None = None) -> Instruction:
    return tree.RunReaction(words.span, name_after_de(speaker), topic.name() if topic else None)


@INSTRUCTIONS.form("annuler l'? exécution? de? la? routine *")
def _cancel_routine(words: Words, name: Words) -> Instruction:
    return tree.CancelRoutine(words.span, name.bare_name())


@INSTRUCTIONS.form("annuler _? tour|tours")
def _undo(words: Words, turns: Words) -> Instruction:
    return tree.Undo(words.span, max(whole_number(turns) or 1, 1))


@INSTRUCTIONS.form("(continuer|terminer) l'? action (avant|après)?")
def _continue_action(words: Words, verb: Words, when: Words) -> Instruction:
    if when.first != "avant":
        return tree.Control(words.span, Flow.EPILOGUE_AFTER)
    if verb.first == "continuer":
        return tree.Control(words.span, Flow.EPILOGUE_FIRST)
    words.reporter.report(diagnostics.LATE_CONTINUE, words.span, words=words.text)
    return tree.NoEffect(words.span)


def _control(pattern: str, flow: Flow) -> None:
    INSTRUCTIONS.form(pattern)(lambda words: tree.Control(words.span, flow))


_control("arrêter|stopper l'? action", Flow.STOP_ACTION)
_control("terminer le? jeu", Flow.END_GAME)
_control("commencer une|la? nouvelle partie", Flow.NEW_GAME)
_control("interrompre LE? partie|jeu", Flow.PAUSE)
_control("continuer LE? partie|jeu", Flow.RESUME)


@INSTRUCTIONS.form('attendre une|1? touche "?')
def _wait_for_key(words: Words, prompt: Words) -> Instruction:
    return tree.Wait(words.span, None, parse_text(prompt) if prompt else None)


@INSTRUCTIONS.form("attendre # seconde|secondes")
def _wait(words: Words, amount: Words) -> Instruction | None:
    seconds = number(amount)
    return tree.Wait(words.span, seconds.value) if seconds and seconds.value > 0 else None


@INSTRUCTIONS.form("jouer LE? (son|musique) _ *?")
def _play(words: Words, channel: Words, file: Words, repeat: Words) -> Instruction | None:
    times: int | None = 1
    if found := repeat.match("# fois"):
        times = max(whole_number(found[0]) or 1, 1)
    elif repeat.fits("en boucle"):
        times = None
    elif repeat:
        return None
    return tree.PlayAudio(words.span, channel.first == "musique", _file(file), times)


@INSTRUCTIONS.form("arrêter|stopper LE? (son|musique) (progressivement)?")
def _stop_audio(words: Words, channel: Words, fade: Words) -> Instruction:
    return tree.StopAudio(words.span, channel.first == "musique", bool(fade))


@INSTRUCTIONS.form("afficher l'? image _")
def _show_image(words: Words, file: Words) -> Instruction:
    return tree.ShowImage(words.span, _file(file))


@INSTRUCTIONS.form("afficher l'? écran (principal|secondaire|temporaire|précédent)")
def _show_screen(words: Words, screen: Words) -> Instruction:
    return tree.ShowScreen(words.span, screen.key)


@INSTRUCTIONS.form("charger le? thème _", "décharger le? thème")
def _set_theme(words: Words, file: Words | None = None) -> Instruction:
    return tree.SetTheme(words.span, _file(file) if file else None)


def _file(word: Words) -> Name:
    if not _FILE_NAME.fullmatch(word.text):
        word.reporter.report(diagnostics.MEDIA_FILE_NAME, word.span)
    return word.bare_name()
