"""Zips and Word documents, made as their programs make them."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_OFFICE = "http://schemas.openxmlformats.org"
_SPACES = (
    f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main" xmlns:r="{_OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:wp="{_OFFICE}/drawingml/2006/wordprocessingDrawing" xmlns:a="{_OFFICE}/drawingml/2006/main" '
    f'xmlns:pic="{_OFFICE}/drawingml/2006/picture"'
)
# A German Word's ids, whose names are English all the same.
_STYLES = {
    "Titel": ("Title", ""),
    "berschrift1": ("heading 1", ""),
    "berschrift2": ("heading 2", ""),
    "Room": ("Room", '<w:basedOn w:val="berschrift1"/>'),
    "Zitat": ("Quote", ""),
    "Verzeichnis1": ("toc 1", ""),
    "GMNote": ("GM Note", ""),
    "Unseen": ("Unseen", "<w:rPr><w:vanish/></w:rPr>"),
}


def packed(files):
    with ZipFile(whole := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return whole.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*runs, style="", is_bullet=False):
    properties = f'<w:pStyle w:val="{style}"/>' if style else ""
    properties += '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>' if is_bullet else ""
    return (
        f"<w:p><w:pPr>{properties}</w:pPr>{''.join(one if one.startswith('<w:') else run(one) for one in runs)}</w:p>"
    )


def grid(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def drawing(id, how="embed"):
    return (
        '<w:r><w:drawing><wp:inline><wp:docPr id="1" name="Picture 1" descr="A map&#10;&#10;Description automatically '
        f'generated"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:{how}="{id}"/></pic:blipFill></pic:pic>'
        "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )


def word(*body, pictures=None, links=None, comment="", footnote=""):
    """`pictures` has bytes and `links` has addresses, each by its id. The comment and the footnote have the id 1."""
    kind = f"{_OFFICE}/officeDocument/2006/relationships"
    related = [f'Id="{id}" Type="{kind}/image" Target="media/{id}.png"' for id in pictures or {}]
    related += [
        f'Id="{id}" Type="{kind}/image" Target="{to}" TargetMode="External"' for id, to in (links or {}).items()
    ]
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{id}"><w:name w:val="{name}"/>{more}</w:style>'
        for id, (name, more) in _STYLES.items()
    )
    parts = {
        "document": f"<w:body>{''.join(body)}</w:body>",
        "styles": styles,
        "comments": f'<w:comment w:id="1" w:author="A GM" w:initials="AG">{paragraph(comment)}</w:comment>',
        "footnotes": f'<w:footnote w:id="1">{paragraph(footnote)}</w:footnote>',
        "numbering": '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/></w:lvl>'
        '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
    }
    return packed(
        {
            "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
            '<Default Extension="png" ContentType="image/png"/></Types>',
            "word/_rels/document.xml.rels": f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">'
            + "".join(f"<Relationship {one}/>" for one in related)
            + "</Relationships>",
            **{f"word/{name}.xml": f"<w:{name} {_SPACES}>{xml}</w:{name}>" for name, xml in parts.items()},
            **{f"word/media/{id}.png": data for id, data in (pictures or {}).items()},
        }
    )
