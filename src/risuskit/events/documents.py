"""What of a document could not be loaded with it, or may have been misread."""

from risuskit.events import EventKind

PICTURE_UNREADABLE = EventKind("picture-unreadable", seen="gm").warning(
    "The picture {path} could not be read, or is too large, and is left out."
)
PICTURE_OUTSIDE = EventKind("picture-outside", seen="gm").warning(
    "The picture {path} is outside the adventure's folder, and is left out. Put it in there, and load it again."
)
EMBED_LEFT_OUT = EventKind("embed-left-out", seen="gm").warning(
    "{path} is left out. Only pictures are brought in, and not from a table or a quotation."
)
ENCODING_GUESSED = EventKind("encoding-guessed", seen="gm").warning(
    "{path} was read as {encoding}. If its letters look wrong, undo this, save it as UTF-8 and load it again."
)
PAGE_LEFT_OUT = EventKind("page-left-out", seen="gm").warning(
    "The page {path} is left out, since it did not come with the adventure or is not linked from it."
)
