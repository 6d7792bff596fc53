"""Small PDFs and pictures, made for the tests."""

import re
from io import BytesIO
from typing import NamedTuple

from PIL import Image

WIDTH, HEIGHT = 595, 842
_FONTS = {"R": "Helvetica", "B": "Helvetica-Bold", "I": "Helvetica-Oblique"}


class Page(NamedTuple):
    """A page with more on it than one column of text. Places are in points from its top left corner."""

    text: str = ""
    """A line that begins with `#` is a heading, and a blank one leaves a gap. A tab goes on to a table's next column.
    Words may be `*bold*` or `~italic~`."""
    blocks: tuple = ()
    """More text, such as a second column, each as (left, top, text)."""
    pictures: tuple = ()
    """Each is (left, top, right, bottom, a JPEG)."""
    fields: tuple = ()
    """Those of a form, each as (left, top, what was typed)."""
    drawn: str = ""
    """Anything else, in PDF's own operators."""
    keys: str = ""
    """More of the page's dictionary, such as `/Rotate 90`."""


def _escaped(text):
    return re.sub(r"[\\()]", r"\\\g<0>", text).encode("cp1252").decode("latin-1")


def _set(left, top, text):
    """Sets some lines. Every font is of size 1, and scaled, as in many documents."""
    for line in text.split("\n"):
        size = 16 if line.startswith("#") else 10
        top += size * 1.2
        for column, cell in enumerate(line.lstrip("# ").split("\t")):
            yield f"BT {size} 0 0 {size} {left + 120 * column} {HEIGHT - top:.1f} Tm"
            for bold, italic, plain in re.findall(r"\*([^*]*)\*?|~([^~]*)~|([^*~]+)", cell):
                yield f"/{'B' if bold else 'I' if italic else 'R'} 1 Tf ({_escaped(bold or italic or plain)}) Tj"
            yield "ET"


def pdf(*pages, trailer=""):
    """Each page is a `Page`, or only its text."""
    objects, kids, form = ["", ""], [], []

    def add(keys, stream=None):
        objects.append(
            f"<< {keys} >>" if stream is None else f"<< {keys} /Length {len(stream)} >>\nstream\n{stream}\nendstream"
        )
        return f"{len(objects)} 0 R"

    font = "/Type /Font /Subtype /Type1 /Encoding /WinAnsiEncoding /BaseFont"
    fonts = " ".join(f"/{key} {add(f'{font} /{name}')}" for key, name in _FONTS.items())
    for page in (Page(one) if isinstance(one, str) else one for one in pages):
        drawn, images, fields = [], [], []
        for left, top, right, bottom, jpeg in page.pictures:
            drawn.append(f"q {right - left} 0 0 {bottom - top} {left} {HEIGHT - bottom} cm /P{len(images)} Do Q")
            size = "/Width {} /Height {}".format(*Image.open(BytesIO(jpeg)).size)
            keys = f"/Subtype /Image {size} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode"
            images.append(f"/P{len(images)} {add(keys, jpeg.decode('latin-1'))}")
        drawn += [one for block in [(50, 42, page.text), *page.blocks] for one in _set(*block)]
        for left, top, typed in page.fields:
            box = f"/Rect [{left} {HEIGHT - top - 14} {left + 200} {HEIGHT - top}]"
            value = f"/T (f{len(objects)}) /V ({_escaped(typed)}) /DA (/R 10 Tf 0 g)"
            fields.append(add(f"/Type /Annot /Subtype /Widget /FT /Tx /F 4 {box} {value}"))
        form += fields
        resources = f"/Resources << /Font << {fonts} >> /XObject << {' '.join(images)} >> >>"
        contents = add("", " ".join([*drawn, page.drawn]))
        annotations = f"/Annots [{' '.join(fields)}]"
        kids.append(add(f"/Type /Page /Parent 2 0 R {resources} /Contents {contents} {annotations} {page.keys}"))
    has_form = f"/AcroForm << /Fields [{' '.join(form)}] /DR << /Font << {fonts} >> >> >>" if form else ""
    objects[0] = f"<< /Type /Catalog /Pages 2 0 R {has_form} >>"
    objects[1] = f"<< /Type /Pages /Kids [{' '.join(kids)}] /Count {len(kids)} /MediaBox [0 0 {WIDTH} {HEIGHT}] >>"
    body, places = "%PDF-1.4\n", []
    for number, one in enumerate(objects, 1):
        places.append(f"{len(body):010} 00000 n \n")
        body += f"{number} 0 obj\n{one}\nendobj\n"
    index = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{''.join(places)}"
    end = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + index + end).encode("latin-1")


def locked_pdf():
    key = "ab" * 32
    return pdf(
        "Secret", trailer=f"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}> >>"
    )


def picture(colour="red", size=(40, 30), kind="PNG", **saving):
    Image.new("RGB", size, colour).save(data := BytesIO(), kind, **saving)
    return data.getvalue()


CELLAR = """# The Damp Cellar

Characters are built on 10 dice, as in version (1.5) of the rules. Whoever would like to roll
a cliché such as Rat Catcher (3) should read the whole of page (2) first, and then ask (?) me.

# The Stairs

The steps are slick with something that used to be cheese, and going down them is TN 10. At
the bottom, two Cellar Toads (3) and a Mould Queen (5) wait below the last good step.

# The Vault

*Old Mother Bung*
She has kept the keys since before there were doors, and she means to keep them a while yet.
Clichés: Keeper of Keys (4), Ex-
plorer (2), Ill-
Tempered Cook [1]
Hook: Counts everything twice

*Barrel Wight (2)x3:* they roll downhill

Potboy: Idler (2), Eavesdropper (3)
"""
