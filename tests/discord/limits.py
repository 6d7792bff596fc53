"""Discord's limits, as the fake enforces them. Each check raises AssertionError."""

import re

FIRST_ANSWER_SECONDS = 3
FILE_BYTES = 40_000
"""Discord states this in each interaction. A small one lets a test pass it."""


def fits(text, most, least=1):
    assert least <= len(text.encode("utf-16-le")) // 2 <= most, f"not {least} to {most} characters: {text[:60]!r}"


def check_message(data, files, file_bytes=FILE_BYTES):
    fits((data.get("content") or "").strip(), 2000, least=0 if files else 1)
    fits(_words(data.get("embeds") or []), 6000, least=0)
    assert data.get("allowed_mentions") == {"parse": []}, "mentions are not turned off"
    assert len(files) <= 10 and all(len(file) <= file_bytes for file in files), "too much is attached"
    rows = data.get("components") or []
    assert len(rows) <= 5 and all(1 <= len(row["components"]) <= 5 for row in rows), "too many buttons"
    buttons = [button for row in rows for button in row["components"]]
    assert len({button["custom_id"] for button in buttons}) == len(buttons), "two buttons share an id"
    for button in buttons:
        fits(button["custom_id"], 100)
        fits(button["label"], 80)


def check_dialog(data):
    fits(data["custom_id"], 100)
    fits(data["title"], 45)
    assert 1 <= len(data["components"]) <= 5
    for label in data["components"]:
        fits(label["label"], 45)
        fits(label.get("description", ""), 100, least=0)
        assert label["component"]["max_length"] <= 4000


def check_choices(choices):
    assert len(choices) <= 25, "too many choices"
    for choice in choices:
        fits(choice["name"], 100)
        fits(choice["value"], 100)


def check_command(command):
    fits(_words(command), 8000)
    options = command.get("options", [])
    assert len(options) <= 25, "too many options"
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True), "required options come first"
    for part in (command, *options):
        assert re.fullmatch(r"[a-z0-9_-]{1,32}", part["name"])
        fits(part["description"], 100, least=2)
        check_choices(part.get("choices", []))


def _words(value):
    if isinstance(value, dict | list):
        return "".join(map(_words, value.values() if isinstance(value, dict) else value))
    return value if isinstance(value, str) else ""
