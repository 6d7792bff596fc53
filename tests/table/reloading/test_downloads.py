"""A campaign's own download, loaded back into it."""

import re

import pytest
from adventuring import EELS, casts, downloaded, load, plan, play, written
from playing import dice_of, game
from printing import picture

from risuskit import limits
from risuskit.intake.attachments import zipped


def test_a_download_loads_as_nothing_new_whatever_was_added_or_renamed_since(eels):
    eels.run('add "Porter x2" --scene Quay')
    text = downloaded(eels)
    assert plan(eels, text) == []
    play(eels, "rename Lamprey Ma", "prep Quay --rename Wharf", "note --edit 2 --title Invoice")
    before = eels.view()
    for _ in range(2):
        load(eels, text)
        assert eels.view() == before


def test_a_download_that_is_edited_finds_each_thing_by_its_id(eels):
    eels.run("set Lamprey forger 2")
    text = downloaded(eels).replace("Mother Lamprey", "Granny Conger").replace("The Smokehouse", "The Kiln")
    load(eels, text.replace("humming", "singing"))
    assert casts(eels)["The Kiln"] == ["Granny Conger", "Her Nephew"]
    assert (dice_of(eels, "Granny"), len(casts(eels))) == ([2, 3], 2)


def test_a_download_with_more_pictures_than_any_one_file_may_weigh_loads(tmp_path, monkeypatch):
    pictures = {f"{number}.png": picture(f"#{number:06x}") for number in range(0, 210 * 4000, 4000)}
    text = "# Gallery\n\n" + "".join(f"### Handout: No. {name}\n\n![]({name})\n\n" for name in pictures)
    (path := tmp_path / "gallery.zip").write_bytes(zipped("gallery.md", text, pictures))
    monkeypatch.setattr(limits, "FILE_BYTES", path.stat().st_size // 2)
    (table := game()).load(path)
    assert sum(bool(note.picture) for note in table.view().notes) == 210


def test_a_download_names_a_handouts_reader_who_is_no_longer_a_hero(eels):
    eels.run("reveal --note 2 --to Odile")
    odile = re.search("Odile: .*", EELS)[0]
    load(eels, EELS.replace(odile, "").replace("Porter x2", f"Porter x2\n\n{odile}"), accept=["all"])
    assert not eels.character("Odile").hero
    assert plan(eels, downloaded(eels)) == []


@pytest.mark.parametrize("mangled", ["{hero}", "{quay},{smokehouse}", "{quay},{quay}", "{quay},ffffffff"])
def test_an_id_comment_that_is_wrong_for_its_scene_doubles_nothing(eels, mangled):
    text = downloaded(eels)
    ids = {
        key: re.search(rf"(?m)^{start}.*?id: (\w+)", text, re.DOTALL)[1]
        for key, start in (("hero", "Odile"), ("quay", "## The Quay"), ("smokehouse", "## The Smokehouse"))
    }
    text, before = text.replace(f"id: {ids['quay']}", f"id: {mangled.format(**ids)}"), written(eels)
    load(eels, text, accept=["all"])
    assert written(eels) == before


def test_a_stat_block_that_is_moved_from_the_shelf_with_its_comment_loads_once(eels):
    eels.run('shelve "Gull: Thief (2)"')
    gull = re.search("Gull: .*", text := downloaded(eels))[0]
    text = text.replace(gull, "").replace("## The Smokehouse", f"{gull}\n\n## The Smokehouse")
    load(eels, text, accept=["all"])
    assert (casts(eels)["The Quay"][-1], plan(eels, text)) == ("Gull", [])
