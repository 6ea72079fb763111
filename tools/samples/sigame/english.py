"""The English sample package."""

from studio.engines.sigame.model import Item, NumberSet, Package, Round
from tools.samples.sigame import drawings, films, pages
from tools.samples.sigame.authoring import (
    Shelf,
    as_number,
    ask,
    by_scenario,
    final,
    point_at,
    said,
    secret,
    table,
    theme,
    with_options,
    with_reveal,
)
from tools.samples.sigame.music import morse, render

FILE_NAME = "cabinet-of-curiosities.siq"

_TWINKLE = "C5 C5 G5 G5 A5 A5 G5:2 F5 F5 E5 E5 D5 D5 C5:2"
_ODE_TO_JOY = "E4 E4 F4 G4 G4 F4 E4 D4 C4 C4 D4 E4 E4:1.5 D4:.5 D4:2"
_NACHTMUSIK = "G4:2 - D4 G4:2 - D4 G4 D4 G4 B4 D5:2 -:2 C5:2 - A4 C5:2 - A4 C5 A4 F#4 A4 D4:2"
_MOUNTAIN_KING = (
    "B3 C#4 D4 E4 F#4 D4 F#4:2 F4 C#4 F4:2 E4 C4 E4:2 B3 C#4 D4 E4 F#4 D4 F#4 B4 A4 F#4 D4 F#4 A4:4"
)


def build() -> Package:
    shelf = Shelf()
    details = Package(
        "Cabinet of Curiosities",
        id="6f1c2a52-8d0b-4c57-9b1e-3a7d5e90c401",
        language="en-US",
        tags=("General knowledge", "Family"),
    )
    comment = "A little of everything, for about forty minutes. Turn the sound on."
    return shelf.package(details, comment, _first(shelf), _second(shelf), _final())


def _first(shelf: Shelf) -> Round:
    def flag(number: int, *colours: str) -> Item:
        return shelf.image(f"tricolour-{number}.png", drawings.stripes(*colours, upright=True))

    return table(
        "The front room",
        100,
        theme(
            "Flying colours",
            ask(
                "Which country flies this red sun?",
                "Japan",
                shelf.image("red-disc.png", drawings.disc_flag("white", "#bc002d", 0.5, 0.3, 400)),
            ),
            ask(
                "A famous furniture shop borrowed the colours of this flag. Whose is it?",
                "Sweden",
                shelf.image(
                    "gold-cross.png", drawings.nordic_cross("#006aa7", "#fecc02", (16, 10, 5, 2))
                ),
            ),
            ask(
                "No red, no white, no blue. Which island flies it?",
                "Jamaica",
                shelf.image("saltire.webp", drawings.jamaica()),
            ),
            with_options(
                ask("Which of these is the flag of Ireland?", "C", note="A is Côte d'Ivoire's."),
                flag(1, "#f77f00", "white", "#009e60"),
                flag(2, "#009246", "white", "#ce2b37"),
                flag(3, "#169b62", "white", "#ff883e"),
                flag(4, "#008751", "white", "#008751"),
            ),
            ask(
                "Africa's smallest country fans out five colours. Name it.",
                "Seychelles",
                shelf.image("five-rays.avif", drawings.seychelles()),
                wrong=["Mauritius"],
            ),
        ),
        theme(
            "The music box",
            ask(
                "What is this lullaby wondering about?",
                "A star",
                shelf.sound("lullaby.mp3", render(_TWINKLE, 130)),
                also=["Twinkle, Twinkle, Little Star"],
            ),
            ask(
                "Its composer was almost deaf at the first performance. Who was he?",
                "Beethoven",
                shelf.sound("anthem.mp3", render(_ODE_TO_JOY, 140)),
                note="The Ode to Joy, from the Ninth Symphony (1824).",
            ),
            ask(
                "No tune this time. Which three letters are being sent?",
                "SOS",
                shelf.sound("signal.opus", morse("... --- ...")),
            ),
            ask(
                "At what time of day does Mozart's title place this little serenade?",
                "At night",
                shelf.sound("serenade.mp3", render(_NACHTMUSIK, 260)),
                note="Eine kleine Nachtmusik (1787).",
                kind="stake",
            ),
            ask(
                "In whose hall does Peer Gynt hear this?",
                "The Mountain King's",
                shelf.sound("creeping.opus", render(_MOUNTAIN_KING, 250)),
                also=["The troll king's"],
                note="By Edvard Grieg (1875).",
            ),
        ),
        theme(
            "Odd animals",
            ask("Three hearts, blue blood and eight arms. What am I?", "An octopus"),
            ask("Shrimps and algae give this wading bird its colour.", "The flamingo"),
            ask(
                "In this fish, it is the father who gives birth.",
                "The seahorse",
                also=["The pipefish"],
            ),
            secret(
                ask("This Australian digger leaves droppings shaped like cubes.", "The wombat"),
                "Unexpected geometry",
                NumberSet(100, 500, 400),
            ),
            ask(
                "This Mexican salamander keeps its gills for life and can regrow a leg.",
                "The axolotl",
            ),
        ),
        theme(
            "One word, two jobs",
            ask("It covers a tree, and comes out of a dog.", "Bark"),
            ask("A season, a coil and a source of water.", "Spring"),
            ask("A bird with long legs, and a machine with a long arm.", "Crane"),
            ask("A burrower, a spy and a chemist's unit.", "Mole", kind="noRisk"),
            ask("A planet, a metal and a messenger.", "Mercury"),
            note="Name the word that fits every clue.",
        ),
        theme(
            "In the larder",
            ask("A raisin used to be one of these.", "A grape", kind="simple"),
            ask("Hummus is made mostly of this pulse.", "Chickpeas", also=["Garbanzo beans"]),
            with_options(
                ask("To a botanist, only one of these is a berry.", "B", kind="forAll"),
                "Strawberry",
                "Banana",
                "Raspberry",
                "Cherry",
            ),
            ask("This flavouring comes from the pod of a climbing orchid.", "Vanilla"),
            ask("Each crocus flower gives just three threads of this spice.", "Saffron"),
        ),
    )


def _second(shelf: Shelf) -> Round:
    orion = shelf.image("hunter.png", drawings.ORION.draw())
    return table(
        "The observatory",
        200,
        theme(
            "Look up",
            ask(
                "These seven stars are the tail and hindquarters of which animal?",
                "The Great Bear",
                shelf.image("seven-stars.png", drawings.PLOUGH.draw()),
                also=["Ursa Major", "A bear"],
            ),
            point_at(
                "Point at the hottest planet.",
                shelf.image("planets.jpg", drawings.planets()),
                (drawings.PLANETS["Venus"][0], 250),
                "Venus: its thick air makes it hotter than Mercury.",
            ),
            ask(
                "This W is named after a vain queen of myth. Who is she?",
                "Cassiopeia",
                shelf.image("letter-w.png", drawings.CASSIOPEIA.draw()),
            ),
            with_reveal(
                ask(
                    "Alnitak, Alnilam and Mintaka make up which piece of clothing?", "Orion's Belt"
                ),
                said("Orion's Belt: the three stars in the middle."),
                orion,
            ),
            point_at(
                "Point at Betelgeuse.",
                orion,
                drawings.ORION.places()[0],
                "The upper left shoulder, as we see it.",
            ),
        ),
        theme(
            "Moving mathematics",
            as_number(
                ask(
                    "How long is the third side?",
                    "13",
                    shelf.image("triangle.png", drawings.right_triangle(12, 5)),
                )
            ),
            as_number(
                ask(
                    "Every row, column and diagonal has the same sum. What goes in the lit cell?",
                    "7",
                    shelf.file("magic-square.html", pages.magic_square()),
                    note="The rows are 4 9 2, then 3 5 7, then 8 1 6.",
                )
            ),
            ask(
                "Which way of sorting, with a fizzy name, is at work here?",
                "Bubble sort",
                shelf.file("sorting.mp4", films.bubble_sort()),
            ),
            ask(
                "Which Polish mathematician gave his name to this triangle?",
                "Wacław Sierpiński",
                shelf.file("holes.gif", films.sierpinski()),
                also=["Sierpinski"],
            ),
            ask(
                "What is the curve that the red dot draws called?",
                "A cycloid",
                shelf.file("wheel.mp4", films.cycloid()),
                kind="stake",
            ),
        ),
        theme(
            "Near enough",
            as_number(ask("How many keys does a standard piano have? Within 2.", "88"), 2),
            as_number(ask("How many bones does an adult have? Within 10.", "206"), 10),
            as_number(
                ask(
                    "In which year was the Eiffel Tower finished? Within 5.", "1889", kind="forAll"
                ),
                5,
            ),
            as_number(ask("How many metres high is Everest? Within 100.", "8849"), 100),
            as_number(
                ask("How many seconds does sunlight take to reach us? Within 30.", "499"), 30
            ),
            note="Answer with a number. Each question says how far off you may be.",
        ),
        theme(
            "Happy accidents",
            by_scenario(
                ask(
                    "In 1928 mould spoiled a dish of bacteria, and gave us this drug.", "Penicillin"
                ),
                "Toss-up and bonus",
                bonus="For the bonus: which Scot left that dish on his bench?",
                bonusAnswer="Alexander Fleming",
            ),
            ask(
                "A radar engineer's melted snack led to this kitchen appliance.",
                "The microwave oven",
            ),
            ask(
                "Burrs stuck in a dog's fur gave a Swiss engineer the idea for this.",
                "Velcro",
                also=["The hook-and-loop fastener"],
            ),
            secret(
                ask(
                    "A glue too weak to be useful found its calling on these.",
                    "Post-it notes",
                    also=["Sticky notes"],
                ),
                "Around the office",
                NumberSet(400, 1000, 200),
                "secretPublicPrice",
            ),
            ask(
                "Trying to make quinine, 18-year-old William Perkin made a dye of this colour.",
                "Mauve",
                also=["Purple"],
            ),
        ),
        theme(
            "Books, badly summarised",
            ask(
                "A girl follows a late rabbit and has trouble with her height.",
                "Alice's Adventures in Wonderland",
                also=["Alice in Wonderland"],
            ),
            ask("A sea captain takes a fishing trip far too personally.", "Moby-Dick"),
            ask(
                "A student's science project asks him for a wife.", "Frankenstein", kind="stakeAll"
            ),
            ask(
                "A gentleman wins a bet because he travelled east.",
                "Around the World in Eighty Days",
            ),
            ask(
                "A young man has a remarkable skin-care routine, kept upstairs.",
                "The Picture of Dorian Gray",
            ),
            note="Name the book.",
        ),
    )


def _final() -> Round:
    return final(
        "The locked drawer",
        theme(
            "Maps",
            ask(
                "Which country, with a single neighbour, lies wholly above 1,000 metres?", "Lesotho"
            ),
        ),
        theme(
            "Elements",
            ask(
                "Which element was found in the Sun 27 years before it was isolated on Earth?",
                "Helium",
            ),
        ),
        theme(
            "Words",
            ask(
                "Čapek's play of 1920 gave us which word, from the Czech for drudgery?",
                "Robot",
            ),
        ),
    )
