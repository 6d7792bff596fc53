"""Every word that the reader knows, as data. To teach it a label or a language, add to these tables."""

import unicodedata

from risuskit.parts.character import TEXTS

_LABELS = {
    "name": "name, character, character name, npc, nom, personnage, nombre, personaje, nome, personagem, personaggio,"
    "charakter, naam, namn, navn, nimi, imie, jmeno, имя, персонаж, 名前",
    "cliches": "cliches, cliche, cliche's, stats, skills, klischees, klischee, klischeen, klisjeer, klicheer,"
    "klyschor, kliseet, klisze, klise, schematy, estereotipos, topicos, stereotipi, клише, クリシェ",
    "description": "description, appearance, descripcion, descricao, descrizione, beschreibung, beschrijving,"
    "beskrivning, beskrivelse, kuvaus, opis, popis, описание, 説明",
    "hook": "hook, accroche, travers, gancho, aufhanger, haken, gancio, aggancio, haak, hake, koukku, haczyk, hacek,"
    "зацепка, крючок, フック",
    "hooks": "hooks, accroches, ganchos, ganci, зацепки",
    "tale": "tale, background, backstory, history, histoire, recit, historia, relato, conto, storia, racconto,"
    "geschichte, hintergrund, verhaal, opowiesc, история, предыстория",
    "tools": "tools, tool, tools of the trade, proper tools, equipment, possessions, inventory, items, outils,"
    "equipement, materiel, herramientas, equipo, ferramentas, equipamento, strumenti, attrezzi, equipaggiamento,"
    "werkzeug, werkzeuge, ausrustung, uitrusting, utrustning, narzedzia, ekwipunek, инструменты, снаряжение",
    "gear": "gear",
    "counters": "counters",
    "sidekick": "sidekick, sidekicks, shieldmate, shield-mate, shield mate, companion, comparse, companero,"
    "shieldmates, shield-mates, shield mates,"
    "ayudante, ajudante, companheiro, spalla, aiutante, handlanger, begleiter, pomocnik, напарник, помощник",
    "notes": "notes, note, notas, nota, notizen, anmerkungen, notatki, заметки",
    "lucky": "lucky shots, lucky shot, coups de chance, coups de bol, golpes de suerte, tiros de suerte,"
    "golpes de sorte, tiros de sorte, colpi di fortuna, colpi fortunati, gluckstreffer, gelukstreffers",
    "quest": "questing dice, questing die, quest dice, des de quete, dados de busqueda, dados de mision,"
    "dados de missao, dadi di ricerca, questwurfel",
    "life": "lp, life, life points, lebenspunkte, points de vie, puntos de vida, pontos de vida, punti vita",
    "armour": "armour, armor, rustung, armure, armadura, armatura",
    "soft": "soft, soft armour, soft armor",
    "wound": "wound",
    "shock": "shock",
    "bonus": "bonus",
    "age": "age, alter, edad, idade, eta, leeftijd, alder, wiek, возраст",
    "rank": "rank",
    "wards": "wards, ward",
    "energy": "energy, power",
    # Kept whole in the notes, so that `Gold: 5` is no cliché and `Spells: Fireball (3)` no character.
    "aside": "player, race, species, sex, gender, height, weight, gold, money, cash, xp, hp, hit points, experience,"
    "points, total, total dice, dice, cost, level, quote, spells, weapons, weapon, treasure, loot, reward, tactics,"
    "combat, magic, special, example, source, author, date, version, difficulty, tn, target number, number appearing,"
    "status, stores",
}
LABELS = {word.strip(): field for field, words in _LABELS.items() for word in words.split(",")}
LABELS |= {name: name for name in TEXTS}
PROSE = frozenset(("hook", *TEXTS)) - {"notes"}
"""Fields of free text that can only be a character's. Anything may have notes."""
NUMBERS = ("life", "armour", "soft", "wound", "shock", "bonus", "age", "rank", "wards", "energy")
GEAR_NUMBERS = ("bonus", "wound", "shock", "soft")
COUNTED = frozenset((*NUMBERS, "lucky", "quest"))
"""Fields that stand among the clichés, and need no colon."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DICE = _words("dice die d wurfel des de dados dado dadi dobbelstenen kosci кубика кубиков кубик")
DIE_LETTERS = "dwktnzдк"
"""As in 4d6: German, Polish and Czech, Nordic, Finnish, Turkish and Russian have their own."""
NOTHING = _words("none n/a - – — no nil (none) aucun aucune keine keiner ninguno nenhum nessuno brak нет")
UNNAMED = "(unnamed)"
AND = _words("and und et y e en och og ja i и &")
JOINING = AND | _words(
    "a an the of in on at to for from with by or who that is are was his her their its as than"
    " de du des la le les el los del da do dos di della der die das von van zu mit"
)
"""Small words: a name may hold them in lower case, and a line that ends in one has been wrapped."""
OPENERS = _words(
    "he she it they you we if when while there these those this each roll see use treat give make after once"
    " born his her their then but"
)
"""Words that begin sentences and hardly ever clichés."""
SKILLS = _words(
    "skills stats talents abilities traits attributes powers shticks schticks professions callings roles aspects"
    " competences capacites habilidades talentos abilita talenti fahigkeiten fertigkeiten talente vaardigheden навыки"
)
"""What people call clichés when they forget the word. Before a list these are labels, not names."""
REFERENCES = _words("page pages p. pp. pg. No. no. Nr. nr. vol. Seite S. стр. TN № # §")
"""A bare number after one of these, in this case, is no rating."""
MOMENTS = ("As things stand: ", "In their stores: ")
"""The lines that close a sheet printed in play."""
ARTICLES = _words("a an the")
SECTIONS = _words(
    "chapter scene act part page room area appendix episode encounter round day step table section"
    " kapitel seite chapitre capitulo"
)
"""With a number, these make a heading."""
HEADINGS = _words(
    "npcs pcs cast characters personae monsters villains enemies foes allies bestiary roster introduction"
)
"""A line that ends in one of these heads a section, and names nobody."""


def fold(text: str) -> str:
    """Returns the text in lower case and without Latin accents, since people leave them off."""
    text = text.lower()
    if text.isascii():
        return text
    return "".join(unicodedata.normalize("NFD", letter)[0] if letter < "ɐ" else letter for letter in text)


def field_of(label: str) -> str | None:
    """Returns the field that a label names, if any. `Cliché (Value)` and `Hook #2` are labels too."""
    if len(label) > 40:
        return None
    return LABELS.get(fold(label.partition("(")[0].rstrip(" #0123456789").lstrip()))


def is_title(text: str) -> bool:
    """Whether the text is capitalised as a name is, small words aside. Scripts without capitals pass."""
    return not text[:1].islower() and all(
        word in JOINING or not word[0].islower() or "'" in word[:2] for word in text.split()
    )


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does. `Jr.` and `R.O.B.` do not."""
    text = text.rstrip("\"')")
    if not text.endswith((".", "!", "?", "。", "…")):
        return False
    last = text.rpartition(" ")[2]
    return last not in ("Jr.", "Sr.", "Esq.", "Inc.", "Co.") and not (last[-2:-1].isupper() and last[-3:-2] in ".")


def is_section(text: str) -> bool:
    words = fold(text).replace(":", " ").split()
    if len(words) > 1 and words[0] in SECTIONS:
        return words[1][0].isdigit() or not words[1].strip("ivx.") or words[1] in ("one", "two", "three", "four")
    return 0 < len(words) < 4 and words[-1] in HEADINGS
