"""A picture as the campaign keeps it: a WebP of modest size, with nothing in it but its pixels."""

import struct
import threading
import warnings
from contextlib import suppress
from io import BytesIO

from pi_heif import register_heif_opener
from PIL import Image, ImageOps
from PIL.ExifTags import Base

from risuskit import limits
from risuskit.campaign.prep import name_of_picture
from risuskit.refusal import Refusal

LONGEST_SIDE = 1600
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
"""What the decoders raise for a damaged file."""
_STRIP = 64
"""Rows of the reduced picture that are made at a time."""
_ONE_AT_A_TIME = threading.Lock()
"""Since the largest takes 280 MB as it is read."""

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def prepared(name: str, data: bytes) -> bytes:
    enormous = Refusal(f"{name} is too large a picture. The limit is {limits.PIXELS:,} pixels.")
    try:
        with (
            _ONE_AT_A_TIME,
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=_FORMATS) as image,
        ):
            if image.width * image.height > limits.PIXELS:
                raise enormous
            if name.endswith(f"{name_of_picture(data)}.webp") and max(image.size) <= LONGEST_SIDE:
                image.load()
                return data  # it was written out by a campaign, and encoding it again would only blur it
            return _encoded(image)
    except Image.DecompressionBombError:
        raise enormous from None
    except _UNREADABLE:
        raise Refusal(f"{name} is not a picture that can be read. Save it as a PNG or a JPEG.") from None


def _encoded(image: Image.Image) -> bytes:
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    image.load()
    small = _reduced(image)
    with suppress(*_UNREADABLE):  # bad EXIF says nothing of the pixels
        small.getexif()[Base.Orientation] = image.getexif().get(Base.Orientation, 1)
        ImageOps.exif_transpose(small, in_place=True)
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    small.info.clear()
    small.save(encoded := BytesIO(), "WEBP", quality=82, method=2)
    return encoded.getvalue()


def _reduced(image: Image.Image) -> Image.Image:
    """Returns the picture in colour, and under twice the size that is kept. It goes by strips, to make no large copy."""
    factor, mode = max(1, max(image.size) // LONGEST_SIDE), "RGBA" if image.has_transparency_data else "RGB"
    small = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    for row in range(0, small.height, _STRIP):
        strip = image.crop((0, row * factor, image.width, min(image.height, (row + _STRIP) * factor)))
        if strip.mode.startswith("I;16"):  # which `convert` would clip to white
            strip = strip.convert("I").point(lambda value: value / 257)
        small.paste(strip.convert(mode).reduce(factor), (0, row))
    return small
