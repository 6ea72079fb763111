"""Verbs in the third person, which is all that a story's tags ask for."""

from typing import NamedTuple

from studio.engines.donjon.french.words import elides

# Each compound tense, with the tense of its auxiliary.
_COMPOUND = {
    "ipac": "ipr",
    "ipqp": "iimp",
    "ipaa": "ipas",
    "ifua": "ifus",
    "cpa": "cpr",
    "spa": "spr",
    "spqp": "simp",
}
TENSES = frozenset({*_COMPOUND, *_COMPOUND.values()})


class _Parts(NamedTuple):
    """The principal parts, from which every tense follows."""

    present: str
    present_plural: str
    imperfect_stem: str
    past: str
    future_stem: str
    participle: str
    subjunctive: str = ""
    subjunctive_plural: str = ""


_WHOLE_VERBS = {
    "être": "est sont ét fut ser été soit soient",
    "avoir": "a ont av eut aur eu ait aient",
    "aller": "va vont all alla ir allé aille aillent",
    "savoir": "sait savent sav sut saur su sache sachent",
    "pouvoir": "peut peuvent pouv put pourr pu puisse puissent",
    "vouloir": "veut veulent voul voulut voudr voulu veuille veuillent",
    "valoir": "vaut valent val valut vaudr valu vaille vaillent",
    "devoir": "doit doivent dev dut devr dû",
    "mourir": "meurt meurent mour mourut mourr mort",
    "naître": "naît naissent naiss naquit naîtr né",
    "boire": "boit boivent buv but boir bu",
    "croire": "croit croient croy crut croir cru",
    "partir": "part partent part partit partir parti",
    "sortir": "sort sortent sort sortit sortir sorti",
    "pleuvoir": "pleut pleuvent pleuv plut pleuvr plu",
    "asseoir": "assied asseyent assey assit assiér assis",
    "plaire": "plaît plaisent plais plut plair plu",
    "taire": "tait taisent tais tut tair tu",
    "luire": "luit luisent luis luisit luir lui",
}
_AFTER_E_ACUTE = ("br", "ch", "d", "gl", "gn", "gr", "l", "r", "t", "tr")
# An ending, and what replaces it in each principal part. The first that fits applies.
_FAMILIES = {
    "faire": "fait font fais fit fer fait fasse fassent",
    "enir": "ient iennent en int iendr enu",
    "prendre": "prend prennent pren prit prendr pris",
    "mettre": "met mettent mett mit mettr mis",
    "battre": "bat battent batt battit battr battu",
    "vivre": "vit vivent viv vécut vivr vécu",
    "suivre": "suit suivent suiv suivit suivr suivi",
    "cevoir": "çoit çoivent cev çut cevr çu",
    "voir": "voit voient voy vit verr vu",
    "vrir": "vre vrent vr vrit vrir vert",
    "frir": "fre frent fr frit frir fert",
    "cueillir": "cueille cueillent cueill cueillit cueiller cueilli",
    "courir": "court courent cour courut courr couru",
    "dormir": "dort dorment dorm dormit dormir dormi",
    "servir": "sert servent serv servit servir servi",
    "sentir": "sent sentent sent sentit sentir senti",
    "mentir": "ment mentent ment mentit mentir menti",
    "fuir": "fuit fuient fuy fuit fuir fui",
    "crire": "crit crivent criv crivit crir crit",
    "dire": "dit disent dis dit dir dit",
    "lire": "lit lisent lis lut lir lu",
    "rire": "rit rient ri rit rir ri",
    "uire": "uit uisent uis uisit uir uit",
    "aître": "aît aissent aiss ut aîtr u",
    "indre": "int ignent ign ignit indr int",
    "dre": "d dent d dit dr du",
    "re": "t ent  it r u",
    "ir": "it issent iss it ir i",
    "envoyer": "envoie envoient envoy envoya enverr envoyé",
    "yer": "ie ient y ya ier yé",
    "éger": "ège ègent ége égea éger égé",
    "ger": "ge gent ge gea ger gé",
    "cer": "ce cent ç ça cer cé",
    "jeter": "jette jettent jet jeta jetter jeté",
    "peler": "pelle pellent pel pela peller pelé",
    **{f"e{c}er": f"è{c}e è{c}ent e{c} e{c}a è{c}er e{c}é" for c in "lmnstv"},
    **{f"é{c}er": f"è{c}e è{c}ent é{c} é{c}a é{c}er é{c}é" for c in _AFTER_E_ACUTE},
    "er": "e ent  a er é",
}
_WITH_ETRE = frozenset(
    {"aller", "arriver", "descendre", "devenir", "entrer", "monter", "mourir", "naître", "partir"}
    | {"rentrer", "rester", "retourner", "revenir", "sortir", "tomber", "venir"}
)
_CIRCUMFLEX = str.maketrans("aiu", "âîû")


def conjugate(
    verb: str, tense: str, *, plural: bool = False, feminine: bool = False, negation: str = ""
) -> str:
    """`conjugate("s'ouvrir", "ipr", negation="pas")` is `ne s’ouvre pas`."""
    infinitive = verb.removeprefix("se ").removeprefix("s'")
    reflexive = infinitive != verb
    participle = ""
    if tense in _COMPOUND:
        with_etre = reflexive or infinitive in _WITH_ETRE
        participle = _parts(infinitive).participle
        if with_etre:
            participle += "e" * feminine
            participle += "s" * (plural and not participle.endswith("s"))
        infinitive, tense = "être" if with_etre else "avoir", _COMPOUND[tense]
    form = _simple_tense(_parts(infinitive), tense)[plural]
    if reflexive:
        form = _after("se", form)
    if negation:
        form = f"{_after('ne', form)} {negation}"
    return f"{form} {participle}".rstrip()


def agrees_with_subject(verb: str, tense: str) -> bool:
    """Whether this form has a participle that agrees, as in `elle est tombée`."""
    return tense in _COMPOUND and (verb.startswith(("se ", "s'")) or verb in _WITH_ETRE)


def has_constant_stem(infinitive: str, tense: str) -> bool:
    """Whether a verb goes like `aimer` or `finir` in this tense, with no change of spelling."""
    ending = infinitive[-2:]
    if ending not in ("er", "ir"):
        return False
    model = _Parts(*(infinitive[:-2] + part for part in _FAMILIES[ending].split(" ")))
    own = _parts(infinitive)
    if tense in _COMPOUND:
        return own.participle == model.participle and own.present == model.present
    return own.present == model.present and _simple_tense(own, tense) == _simple_tense(model, tense)


def _after(pronoun: str, form: str) -> str:
    return f"{pronoun[0]}’{form}" if elides(form) else f"{pronoun} {form}"


def _parts(infinitive: str) -> _Parts:
    if infinitive in _WHOLE_VERBS:
        return _Parts(*_WHOLE_VERBS[infinitive].split())
    ending = next((ending for ending in _FAMILIES if infinitive.endswith(ending)), "er")
    stem = infinitive.removesuffix(ending)
    return _Parts(*(stem + part for part in _FAMILIES[ending].split(" ")))


def _simple_tense(parts: _Parts, tense: str) -> tuple[str, str]:
    """The singular and the plural."""
    past = parts.past.removesuffix("t")
    match tense:
        case "iimp":
            return parts.imperfect_stem + "ait", parts.imperfect_stem + "aient"
        case "ipas" if past.endswith("a"):
            return parts.past, past[:-1].replace("ç", "c").removesuffix("e") + "èrent"
        case "ipas":
            return parts.past, past + "rent"
        case "ifus":
            return parts.future_stem + "a", parts.future_stem + "ont"
        case "cpr":
            return parts.future_stem + "ait", parts.future_stem + "aient"
        case "spr" if parts.subjunctive:
            return parts.subjunctive, parts.subjunctive_plural
        case "spr":
            return parts.present_plural.removesuffix("nt"), parts.present_plural
        case "simp":
            vowel = -2 if past.endswith("n") else -1
            return past[:vowel] + past[vowel:].translate(_CIRCUMFLEX) + "t", past + "ssent"
    return parts.present, parts.present_plural
