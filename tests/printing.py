"""Small PDFs and pictures, made for the tests."""

from io import BytesIO

from PIL import Image


def _shown(text, size):
    """`*bold*` words are set in a bold font. Every font is of size 1, and scaled, as in many documents."""
    pieces = []
    for at, piece in enumerate(text.split("*")):
        escaped = piece.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
        pieces.append(f"/{'B' if at % 2 else 'R'} 1 Tf ({escaped}) Tj")
    return " ".join(pieces)


def pdf(*pages, trailer=""):
    """Each page is its text. A line that begins with `#` is a heading, and a blank one leaves a gap."""
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", ""]
    objects += [
        f"<< /Type /Font /Subtype /Type1 /BaseFont /{font} /Encoding /WinAnsiEncoding >>"
        for font in ("Helvetica", "Helvetica-Bold")
    ]
    for page in pages:
        y, drawn = 800, []
        for line in page.split("\n"):
            size = 16 if line.startswith("#") else 10
            y -= size * 1.2
            drawn.append(f"BT {size} 0 0 {size} 50 {y:.1f} Tm {_shown(line.lstrip('# '), size)} ET")
        stream = "\n".join(drawn)
        objects.append(f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream")
        fonts = "/Resources << /Font << /R 3 0 R /B 4 0 R >> >>"
        objects.append(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] {fonts} /Contents {len(objects)} 0 R >>")
    kids = " ".join(f"{number} 0 R" for number in range(6, len(objects) + 1, 2))
    objects[1] = f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"
    body, places = "%PDF-1.4\n", []
    for number, one in enumerate(objects, 1):
        places.append(f"{len(body):010} 00000 n \n")
        body += f"{number} 0 obj\n{one}\nendobj\n"
    index = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{''.join(places)}"
    end = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + index + end).encode("cp1252")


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
