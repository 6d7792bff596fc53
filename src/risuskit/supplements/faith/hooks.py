"""Where Faith takes a hand."""

from risuskit.campaign.hooks import Hooks, Timer
from risuskit.dice.ask import Ask
from risuskit.rules.character import Character
from risuskit.supplements.faith import sheet
from risuskit.supplements.faith.rules import downtime, faiths


def _warn(ask: Ask, before: Character | None, after: Character) -> None:
    if before is None or _ratings(before) != _ratings(after):
        faiths.warn_of_faiths(ask, after)


def _ratings(character: Character) -> list[str]:
    return [cliche.rating for cliche in faiths.faiths_of(character)]


HOOKS = Hooks(
    adapted=faiths.with_faiths_marked,
    warn=_warn,
    helpers=downtime.workers_of,
    unhelped=downtime.without_worker,
    timers=[Timer(faiths.next_faith, faiths.regain_faith), Timer(downtime.next_delivery, downtime.take_deliveries)],
    recovering=faiths.recovering,
    agenda=sheet.agenda,
    numbers=lambda character: {"Shillings": character.devotion.shillings},
    fields={"purse": sheet.set_purse},
    title=faiths.title_of,
    status=lambda character: filter(None, [faiths.title_of(character)]),
    printed={"Stores": sheet.printed},
    footnotes=sheet.footnotes,
)
