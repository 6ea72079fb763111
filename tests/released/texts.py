"""The texts that the first release saved in `fixtures/1/texts`: name, text, encoding, has a BOM."""

STORY = 'Le pré est un lieu.\nSa description est "L’épée est à côté\u00a0: « créée » en été.".\n'
LEVEL = "area-height=2\narea-width=4\nline-00=ab x\nline-01=####\n"
WITH_NUL = STORY.replace("lieu", "li\0eu")

TEXTS = [
    ("utf-8.djn", STORY, "utf-8", False),
    ("utf-8-bom.djn", STORY, "utf-8", True),
    ("utf-16-le.djn", STORY, "utf-16-le", False),
    ("utf-16-be-bom.djn", STORY, "utf-16-be", True),
    ("utf-32-bom.djn", STORY, "utf-32-le", True),
    ("1252.djn", STORY, "windows-1252", False),
    ("1252-short.djn", "Déjà\u00a0!\nété", "windows-1252", False),
    ("1252-one-letter.djn", "Le café est un lieu.", "windows-1252", False),
    (
        "1251.djn",
        STORY[:6].replace("é", "e") + ' "Тёмный подвал, где пахнет сыростью."',
        "windows-1251",
        False,
    ),
    ("symbols.djn", "-- ♥★☆→ │─┼┤ é\n", "utf-8", False),
    ("nul.djn", WITH_NUL, "utf-8", False),
    ("nul-short.djn", "a\0b", "utf-8", False),
    ("nul-1252.djn", WITH_NUL, "windows-1252", False),
    ("nul-utf-16.djn", WITH_NUL, "utf-16-le", True),
    ("1251.zwl", "# Первый уровень\n" + LEVEL, "windows-1251", False),
    ("1251-look-alike.zwl", LEVEL.replace(" x", " х"), "windows-1251", False),
    ("1252.zwl", "# Niveau créé à Noël\n" + LEVEL, "windows-1252", False),
    ("nul.zwl", "# \0\n" + LEVEL, "utf-8", False),
]
