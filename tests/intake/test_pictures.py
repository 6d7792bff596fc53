"""Pictures, and the files that they come in."""

import struct
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from printing import picture

from risuskit import Table
from risuskit.intake.attachments import zipped
from risuskit.intake.pictures import prepared


def enormous():
    data = bytearray(picture())
    data[16:24] = struct.pack(">II", 50_000, 50_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def test_a_photograph_is_turned_upright_scaled_down_and_stripped():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Zq Camera Works"})
    kept = prepared("a.jpg", picture(size=(4000, 2000), kind="JPEG", exif=exif, comment="Zq at home"))
    assert (Image.open(BytesIO(kept)).size, b"Zq" in kept) == ((800, 1600), False)


def saved(image, kind, **options):
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


RED = Image.new("RGB", (32, 64), (200, 40, 40))


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (Path(__file__).with_name("turned.heic").read_bytes(), (200, 40, 40)),
        (saved(RED, "AVIF"), (200, 40, 40)),
        (saved(RED, "TIFF", compression="tiff_lzw"), (200, 40, 40)),
        (saved(RED.rotate(90, expand=True), "TIFF", tiffinfo={0x0112: 6}), (200, 40, 40)),
        (saved(RED.convert("CMYK"), "JPEG"), (200, 40, 40)),
        (saved(RED.quantize(), "GIF"), (200, 40, 40)),
        (saved(RED, "PNG", exif=b"Exif\0\0rubbish"), (200, 40, 40)),
        (saved(RED, "JPEG", exif=b"Exif\0\0MM\0*\xff\xff"), (200, 40, 40)),
        (saved(Image.new("I;16", RED.size, 100 * 257), "PNG"), (100, 100, 100)),
        (saved(Image.new("I;16B", RED.size, 100 * 257), "TIFF"), (100, 100, 100)),
    ],
    ids=["heic", "avif", "tiff", "turned tiff", "cmyk", "palette", "png exif", "jpeg exif", "deep png", "deep tiff"],
)
def test_each_kind_of_picture_keeps_its_colour_and_stands_upright(data, colour):
    kept = Image.open(BytesIO(prepared("a", data)))
    assert (kept.size, kept.getpixel((16, 32))) == (RED.size, pytest.approx(colour, abs=6))


def test_a_64_megapixel_photograph_is_taken():
    assert Image.open(BytesIO(prepared("a", saved(Image.new("L", (9248, 6936)), "JPEG")))).size == (1600, 1200)


def test_a_large_picture_is_reduced_to_its_last_row_and_keeps_its_transparency():
    image = Image.new("RGBA", (1001, 4999), (0, 0, 0, 0))
    image.paste((0, 0, 255, 255), (0, 4900, 1001, 4999))
    kept = Image.open(BytesIO(prepared("a", saved(image, "PNG", compress_level=1))))
    assert (kept.height, kept.getpixel((9, 9))[3]) == (1600, 0)
    assert kept.getpixel((9, 1599)) == pytest.approx((0, 0, 255, 255), abs=6)


@pytest.mark.parametrize(
    ("path", "data", "why"),
    [
        ("a.png", b"<svg onload='alert(1)'/>", "could not be read"),
        ("a.png", picture()[:60], "could not be read"),
        ("a.png", enormous(), "too large"),
        ("../outside.png", None, "outside the adventure's folder"),
        ("/etc/hostname", None, "outside"),
        ("link.png", None, "outside"),
    ],
    ids=["svg", "truncated", "enormous", "above", "absolute", "linked"],
)
def test_a_bad_picture_is_named_and_the_rest_is_loaded(tmp_path, path, data, why):
    (folder := tmp_path / "adventure").mkdir()
    (tmp_path / "outside.png").write_bytes(picture())
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    (folder / "good.png").write_bytes(picture())
    (folder / "a.png").write_bytes(data or b"")
    (folder / "a.md").write_text(f"## One\n\n![](good.png)\n\n## Two\n\n![]({path})\n")
    table = Table.new()
    [warning] = [line.text for line in table.load(folder / "a.md").lines if line.kind == "warning"]
    assert (path in warning, why in warning) == (True, True)
    assert [bool(scene.picture) for scene in table.view().scenes] == [True, False]


def test_a_picture_on_the_web_is_left_out_and_said_to_be(tmp_path):
    (tmp_path / "a.md").write_text("## One\n\n![](https://example.invalid/a.png)\n")
    assert "did not come with it" in str(Table.new().load(tmp_path / "a.md"))


def test_a_zip_holds_an_adventure_with_its_pictures(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped("in/a.md", "## One\n\n![](art/a.png)", {"in/art/a.png": picture()}))
    table = Table.new()
    table.load(tmp_path / "a.zip")
    assert table.seat_session().picture(table.view().scenes[0].picture)


def test_pictures_are_written_out_beside_the_prep_and_come_back_the_same(risus):
    (risus.folder / "al.png").write_bytes(picture())
    risus.ok("add", "Al: Cook (3)", "--hero")
    risus.ok("picture", "Al", "--file", "al.png")
    risus.ok("adventure", "out.md")
    assert "never overwritten" in risus.refused("adventure", "out.md")
    table = Table.new()
    table.load(risus.folder / "out.md")
    assert table.character("Al").picture == risus.json("show", "Al")["picture"]
