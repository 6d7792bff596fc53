"""A picture as the campaign keeps it: a WebP of modest size, with nothing in it but its pixels."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from risuskit import limits
from risuskit.campaign.prep import name_of_picture
from risuskit.refusal import Refusal

LONGEST_SIDE = 1600
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def prepared(name: str, data: bytes) -> bytes:
    enormous = Refusal(f"{name} is too large a picture. The limit is {limits.PIXELS:,} pixels.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.PIXELS:
                raise enormous
            if name.endswith(f"{name_of_picture(data)}.webp") and max(image.size) <= LONGEST_SIDE:
                image.load()
                return data  # it was written out by a campaign, and encoding it again would only blur it
            return _encoded(image)
    except Image.DecompressionBombError:
        raise enormous from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal(f"{name} is not a picture that can be read. Use a PNG, JPEG, GIF, WebP or BMP file.") from None


def _encoded(image: Image.Image) -> bytes:
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    upright = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    upright.info.clear()
    upright.save(encoded := BytesIO(), "WEBP", quality=82, method=2)
    return encoded.getvalue()
