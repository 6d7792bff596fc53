"""What is in a folder or a campaign, and changing one behind Risuskit's back."""

import sqlite3
from contextlib import closing

from risuskit import Table


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def notes_in(path):
    with Table.open(path) as table:
        table.export()  # which checks every page and row
        return [note["text"] for note in table.run("notes").data]


def permit(path, files, folder):
    for file in path.parent.iterdir():
        file.chmod(files)
    path.parent.chmod(folder)


def tamper(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)
