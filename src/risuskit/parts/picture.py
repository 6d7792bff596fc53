"""A picture is known by a digest of its bytes. The file keeps those apart, so that play never has to read them."""

import re

PICTURE_NAME = re.compile("[0-9a-f]{32}")


def name_of_picture(data: bytes) -> str:
    from hashlib import sha256

    return sha256(data).hexdigest()[:32]
