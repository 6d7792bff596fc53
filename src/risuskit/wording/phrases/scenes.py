"""The wording of scenes, of called rolls and of why a roll was made."""

from risuskit.events import scenes as events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.SCENE_BEGINS: Phrase("heading", "{title}"),
    events.SCENE_MADE: Phrase("headline", "{title} is a new scene.", "scenes"),
    events.SCENE_LIKE_ANOTHER: Phrase("warning", "{title} is a new scene, and not {other}.", "scenes"),
    events.SCENE_RENAMED: Phrase("headline", "The scene {old} is now called {title}.", "scenes"),
    events.SCENE_REMOVED: Phrase("headline", "The scene {title} is removed.", "scenes"),
    events.PLACED: Phrase("working", "{scenes}[: {others}].", "scenes"),
    events.COMES_ON: Phrase("headline", "{who} appears.", "scenes"),
    events.GOES_OFF: Phrase("headline", "{who} leaves.", "scenes"),
    events.WALKS_ON: Phrase("aside", "{who} walks on[: {sheet}].", "scenes"),
    events.KEPT: Phrase("headline", "{who} will stay when the scene ends.", "scenes"),
    events.IS_OFF_STAGE: Phrase("warning", "{who} is off stage, so the players do not see who it is.", "scenes"),
    events.CALLED: Phrase("aside", "The GM calls for a roll[, against target number {tn}].", "calls"),
    events.SKIPPED: Phrase("working", "{who} does not roll.", "calls"),
    events.CANNOT_ROLL: Phrase("working", "{who} cannot roll.", "calls"),
    events.FINISHED: Phrase("headline", "The fight is played out.[ Still standing: {others}.]", "finish"),
    events.STOOD_BY: Phrase("warning", "{others} had exchanged no blows, and so took no part.", "finish"),
    **{
        events.LEFT_OUT[why]: Phrase("warning", f"Left out, {words}: {{others}}.", "finish")
        for why, words in {
            "bystander": "standing by",
            "sits-out": "sitting the fight out",
            "hidden": "still hidden",
            "disguised": "still in disguise",
            "no-quarrel": "with no part in the quarrel",
            "off-stage": "off stage",
            "no-dice": "with no dice to roll",
            "no-tools": "without the tools for any cliché",
            "aloft": "borne aloft",
            "untouchable": "beyond any harm but light",
            "no-reach": "with no enemy in reach",
        }.items()
    },
    events.UNDECIDED: Phrase("warning", "Nobody has won, since those who are left cannot get at each other.", "finish"),
    events.FINISHED_BY_ALL: Phrase("headline", "The fight is played out, and nobody is left standing.", "finish"),
    events.PURPOSE: Phrase("aside", "For: {text}"),
}
