"""The events of scenes, of called rolls and of why a roll was made."""

from risuskit.events import EventKind

SCENE_BEGINS = EventKind("scene-begins", seen="table", plain=("title",)).worded("heading", "{title}")
SCENE_MADE = EventKind("scene-made", seen="gm", part="silent").headline("{title} is a new scene.", "scenes")
SCENE_LIKE_ANOTHER = EventKind("scene-like-another", seen="gm").warning(
    "{title} is a new scene, and not {other}.", "scenes"
)
SCENE_RENAMED = EventKind("scene-renamed", seen="gm", part="silent").headline(
    "The scene {old} is now called {title}.", "scenes"
)
SCENE_REMOVED = EventKind("scene-removed", seen="gm").headline("The scene {title} is removed.", "scenes")
MAP_UP = EventKind("map-up", seen="gm", part="silent").headline("The players see the map of {title}.")
MAP_DOWN = EventKind("map-down", seen="gm", part="silent").headline("The map is taken down.")
MAP_SHARED = EventKind("map-shared", seen="gm", part="silent").headline("{title} has the same map as {other}.")
MAP_SCALED = EventKind("map-scaled", seen="gm", part="silent").headline("The map is {width} {unit} wide.")
MAP_UNSCALED = EventKind("map-unscaled", seen="gm", part="silent").headline("The map has no scale now.")
MAP_IS_NEW = EventKind("map-is-new", seen="gm").warning(
    "It is a new map, so it has no scale and no figures. Undo brings back the old one with both."
)
SCENE_PLAYED = EventKind("scene-played", seen="gm", part="silent").headline("{title} has been played.", "scenes")
SCENE_UNPLAYED = EventKind("scene-unplayed", seen="gm", part="silent").headline(
    "{title} is yet to be played.", "scenes"
)
PLACED = EventKind("placed", seen="gm", part="silent").working("{scenes}[: {others}].", "scenes")
COMES_ON = EventKind("comes-on", seen="known").headline("{who} appears.", "scenes")
GOES_OFF = EventKind("goes-off", seen="known").headline("{who} leaves.", "scenes")
WALKS_ON = EventKind("walks-on", seen="known", numbers=("sheet",)).aside("{who} walks on[: {sheet}].", "scenes")
KEPT = EventKind("kept", seen="gm", part="silent").headline("{who} will stay when the scene ends.", "scenes")
IS_OFF_STAGE = EventKind("is-off-stage", seen="gm").warning(
    "{who} is not in this scene, so the players do not see who it is.", "scenes"
)
CALLED = EventKind("called", seen="known", plain=("tn",)).aside(
    "The GM calls for a roll[, against target number {tn}].", "calls"
)
SKIPPED = EventKind("skipped", seen="known").working("{who} does not roll.", "calls")
CANNOT_ROLL = EventKind("cannot-roll", seen="known").working("{who} cannot roll.", "calls")
FINISHED = EventKind("finished", seen="fight").headline(
    "The fight is played out.[ Still standing: {others}.]", "finish"
)
STOOD_BY = EventKind("stood-by", seen="gm").warning("{others} had exchanged no blows, and so took no part.", "finish")
LEFT_OUT = {
    "bystander": EventKind("left-out-bystander", seen="gm").warning("Left out, standing by: {others}.", "finish"),
    "sits-out": EventKind("left-out-sits-out", seen="gm").warning(
        "Left out, sitting the fight out: {others}.", "finish"
    ),
    "hidden": EventKind("left-out-hidden", seen="gm").warning("Left out, still hidden: {others}.", "finish"),
    "disguised": EventKind("left-out-disguised", seen="gm").warning("Left out, still in disguise: {others}.", "finish"),
    "no-quarrel": EventKind("left-out-no-quarrel", seen="gm").warning(
        "Left out, with no part in the quarrel: {others}.", "finish"
    ),
    "off-stage": EventKind("left-out-off-stage", seen="gm").warning("Left out, not in this scene: {others}.", "finish"),
    "no-dice": EventKind("left-out-no-dice", seen="gm").warning("Left out, with no dice to roll: {others}.", "finish"),
    "no-tools": EventKind("left-out-no-tools", seen="gm").warning(
        "Left out, without the tools for any cliché: {others}.", "finish"
    ),
    "aloft": EventKind("left-out-aloft", seen="gm").warning("Left out, borne aloft: {others}.", "finish"),
    "untouchable": EventKind("left-out-untouchable", seen="gm").warning(
        "Left out, beyond any harm but light: {others}.", "finish"
    ),
    "no-reach": EventKind("left-out-no-reach", seen="gm").warning(
        "Left out, with no enemy in reach: {others}.", "finish"
    ),
}
UNDECIDED = EventKind("undecided", seen="gm").warning(
    "Nobody has won, since those who are left cannot get at each other.", "finish"
)
FINISHED_BY_ALL = EventKind("finished-by-all", seen="fight").headline(
    "The fight is played out, and nobody is left standing.", "finish"
)
PURPOSE = EventKind("purpose", seen="table", plain=("text",)).aside("For: {text}")
