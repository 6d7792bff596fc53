"""Reading stat blocks in tests."""

from risuskit.readers.statblock.read import read_sheets


def brief(text):
    """`Bob: Viking 4|Poet 3 // Al: Cook 2`"""
    return " // ".join(
        f"{sheet.name}: " + "|".join(f"{cliche.name} {cliche.dice}" for cliche in sheet.cliches)
        for sheet in read_sheets(text)
    )


def one(text):
    (sheet,) = read_sheets(text)
    return sheet
