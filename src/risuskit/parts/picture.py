"""A picture is known by a digest of its bytes. The file keeps those apart, so that play never has to read them."""


def name_of_picture(data: bytes) -> str:
    from hashlib import sha256

    return sha256(data).hexdigest()[:32]
