"""Files in other encodings than UTF-8."""

import pytest

from risuskit.readers.decoding import text_of_file
from risuskit.refusal import Refusal

POLISH = "# Żółta łódź\n\n## Przystań\n\nPrzewoźnik śpi, a księżyc świeci nad rzeką.\n"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", POLISH),
        ("cp1250", "Jiří: Šermíř (4), Lhář a zloděj (3)"),
        ("cp1250", "Győző: Erdőkerülő (4), Hegedűs (3)"),
        ("cp1251", "Зоя: Рыцарь (4), Повар (3)"),
        ("cp1252", "Hélène: Knight (4), Pastry Cook (3)"),
        ("cp1252", "Zoë Œil Núñez: Knight (4)"),
        ("cp1252", "Søren: Viking (4)\nÅsa: Skald (3)\nNiccolò: Banker (2)"),
        ("cp1252", "“The toll is £3,” he says — and he won’t haggle."),
        ("cp1252", "Le passeur dort près de la rivière, où la lune éclaire sa barque."),
        ("cp1253", "Ο βαρκάρης κοιμάται δίπλα στο ποτάμι."),
        ("cp1254", "Kayıkçı ırmağın kıyısında uyuyor, ay ışığı parlıyor."),
        ("cp1257", "Keltininkas miega prie upės, o mėnulis šviečia į valtį."),
        ("cp932", "渡し守は川のそばで眠っている。"),
        ("gb18030", "船夫在河边睡着了，月亮照着他的小船。"),
        ("utf-16", POLISH),
    ],
)
def test_the_encoding_is_found_and_given(encoding, text):
    assert text_of_file("a.txt", text.encode(encoding)) == (text, encoding)
    assert text_of_file("a.txt", text.encode(encoding), encoding) == (text, "")
    assert text_of_file("a.txt", text.encode()) == (text, "")


@pytest.mark.parametrize(
    "text",
    ["", "abc", "Ann (4)\r\n\x1a", "\x1b[1mAnn\x1b[0m\f(4)", '<meta charset="cp1250">é', "a" * 300_000 + "é"],
    ids=len,
)
def test_utf_8_is_never_taken_for_anything_else(text):
    assert text_of_file("a.txt", text.encode()) == (text, "")


def test_what_is_no_text_is_refused():
    with pytest.raises(Refusal, match=r"a\.txt is not text"):
        text_of_file("a.txt", bytes(range(256)))


def test_a_load_tells_the_gm_what_it_took(table, tmp_path):
    (path := tmp_path / "boat.md").write_bytes(POLISH.encode("cp1250"))
    said = str(table.load(path))
    assert "Żółta łódź" in said
    assert "boat.md was read as Windows-1250 (Central European). If its letters look wrong" in said


def test_a_load_may_overrule_the_guess(table, tmp_path):
    (path := tmp_path / "boat.md").write_bytes(POLISH.encode("iso8859-2"))
    said = str(table.load(path, encoding="iso8859-2"))
    assert "Żółta łódź is loaded" in said
    assert "was read as" not in said
