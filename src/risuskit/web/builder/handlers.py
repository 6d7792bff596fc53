"""Draws the builder from what its fields hold, and adds whoever they describe."""

from secrets import randbelow

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.character_views import CharacterView
from risuskit.commands.characters.ideas import OWN_LIST, Ideas, Surprise
from risuskit.commands.characters.particulars import Particulars
from risuskit.commands.characters.roster import Add
from risuskit.commands.characters.showing import BudgetView, Preview
from risuskit.commands.characters.terms import ShowTerms, Terms
from risuskit.commands.evening.random_tables import SaveTable
from risuskit.commands.magic.spellbook import Recipes, spell_kinds
from risuskit.commands.parsing.catalogue import checked
from risuskit.commands.parsing.lines import printable
from risuskit.readers.names import folded, tagged
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import FileTrouble, Refusal
from risuskit.web.builder.draft import Draft
from risuskit.web.forms.declared import BuilderStep, Building, forms_in_play
from risuskit.web.frame.replies import draw_sheet_reply, run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.sheet.numbers import numbers_of

_IDEAS_AT_ONCE = 3
_ADDED_AS = {
    "heroes": Add(hero=True),
    "allies": Add(npc=True, side="ally"),
    "bystanders": Add(npc=True, side="bystander"),
    "foes": Add(npc=True),
    "hidden": Add(npc=True, secret=True),
}


class _Builder:
    """One request's draft, with the campaign's terms and the steps that its supplements add."""

    def __init__(self, request: SeatRequest) -> None:
        self.request, self.is_gm = request, request.snapshot.seat.role == "gm"
        self.terms: Terms = request.ask(ShowTerms())
        self.steps: list[BuilderStep] = [one for forms in forms_in_play(request.snapshot.view) for one in forms.builder]
        self.numbers = [name for step in self.steps for name in step.numbers]
        self.draft = Draft(dict(request.fields), self.terms.most_dice)

    @property
    def adding(self) -> Add:
        return _ADDED_AS.get(self.draft.get("as"), Add())

    def text(self) -> str:
        if self.draft.is_pasting:
            return printable(self.draft.get("text"))
        sheet = self.draft.sheet(self.numbers)
        stand_in = "Your hero" if not self.is_gm else None if sheet.cliches else "Someone"
        return write_sheet(replace(sheet, name=sheet.name or stand_in))

    def cast(self) -> list[tuple[CharacterView, BudgetView]]:
        text = self.text()
        return self.request.ask(Preview(text, bool(self.adding.side), by_player=not self.is_gm)) if text.strip() else []

    def building(self, cast: list[tuple[CharacterView, BudgetView]]) -> Building:
        if self.draft.is_pasting:
            cliches = {one.name: one for who, _ in cast for one in who.cliches}
        else:
            cliches = dict(zip(map(str, self.draft.cliches), cast[0][0].cliches, strict=False)) if cast else {}
        return Building(self.request, self.draft.fields, cliches, self.is_gm, self.draft.is_pasting)

    def pasted_alone(self) -> Sheet | None:
        """The sheet that was pasted, if there is just one and it reads."""
        try:
            sheets = read_sheets(printable(self.draft.get("text")))
        except Refusal:
            return None
        return sheets[0] if len(sheets) == 1 else None

    def fill(self, sheet: Sheet) -> None:
        self.draft.fill(sheet, self.numbers, [name for step in self.steps for name in step.kit])

    def follow(self, tap: str) -> None:
        draft, (verb, _, word) = self.draft, tap.partition(" ")
        match verb:
            case "open":
                draft.set("open", *draft.all("open"), word)
            case "as" | "scene":
                draft.set(verb, word)
            case "idea":
                for at in draft.rows:
                    draft.fields.setdefault(f"cliche-{at}", [""])
                draft.set(f"cliche-{draft.rows[-1]}", word)
            case "ideas":
                draft.set("ideas", draft.number("ideas") + _IDEAS_AT_ONCE)
            case "surprise":
                self.fill(self.request.ask(Surprise(randbelow(limits.NUMBER))))
                draft.set("surprised", "on")
            case "paste" | "build":
                draft.set("pasting", "on" if verb == "paste" else "")
            case "mend" if sheet := self.pasted_alone():
                self.fill(sheet)
            case "clear":
                draft.fields = {}

    def spells(self) -> dict[str, str]:
        """The spells that a newcomer could start with: each one's name, by the value that stands for it."""
        commands = {kind.command for kind in spell_kinds().values()}
        spells = [one for one in self.request.ask(Recipes()) if one.command in commands and not one.owner]
        return {tagged(one.name, one.id) if one.id else one.name: one.name for one in spells}

    def ideas(self) -> list[str]:
        """A few clichés that the draft does not have yet. Each builder starts at a place of its own in the list."""
        if not self.draft.get("ideas").isdecimal():
            self.draft.set("ideas", randbelow(limits.ROWS))
        had = {folded(self.draft.get(f"cliche-{at}")) for at in self.draft.rows}
        ideas = self.request.ask(Ideas())
        start = self.draft.number("ideas") % max(1, len(ideas))
        return [one for one in (*ideas[start:], *ideas[:start]) if folded(one) not in had][:_IDEAS_AT_ONCE]


def draw(request: SeatRequest) -> str:
    builder, trouble = _Builder(request), ""
    for tap in request.all("tap"):
        builder.follow(tap)
    try:
        cast = builder.cast()
    except FileTrouble:
        raise
    except Refusal as refusal:
        cast, trouble = [], str(refusal)
    building = builder.building(cast)
    return request.render(
        "builder/builder",
        draft=builder.draft,
        terms=builder.terms,
        gm=builder.is_gm,
        view=request.snapshot.view,
        cast=cast,
        trouble=trouble,
        has_budget=not builder.adding.npc,
        can_mend=builder.draft.is_pasting and builder.pasted_alone(),
        ideas=builder.ideas(),
        spells=builder.spells(),
        building=building,
        steps=[(step.template, step.values(building)) for step in builder.steps],
        numbers_of=numbers_of,
    )


def add(request: SeatRequest) -> str:
    builder = _Builder(request)
    adding, draft = builder.adding, builder.draft
    if adding == Add() and builder.is_gm:
        raise Refusal("Say whether these are heroes, allies, bystanders, foes or hidden foes.")
    if not draft.is_pasting:
        sheet = draft.sheet(builder.numbers)
        if not (sheet.name or (adding.npc and sheet.cliches)):
            raise Refusal("Give them a name." if builder.is_gm else "Give your hero a name.")
        if not (sheet.cliches or adding.side or sheet.numbers.keys() - {"age"}):
            raise Refusal("Write a cliché, or tap one of the ideas.")
        # The texts go apart from the stat block, which cannot keep their line breaks.
        particulars = Particulars(hook=sheet.hooks, tale=sheet.tale, spell=tuple(draft.all("spell")))
        adding = replace(adding, particulars=particulars)
    staged = request.snapshot.view.scene
    scene = draft.get("scene") or (tagged(staged.title, staged.id) if staged else "every")
    if adding.npc and scene != "every":
        adding = replace(adding, scene=(scene,))
    building = builder.building(builder.cast())
    options = [word for step in builder.steps for word in step.options(building)]
    command = checked(replace(adding, text=builder.text()), options)
    return draw_sheet_reply(request, command, request.run(command, for_page=True))


def save_ideas(request: SeatRequest) -> str:
    rows = tuple(filter(None, map(str.strip, request.get("list").splitlines())))
    if not rows:
        raise Refusal("Write some clichés, one to a line.")
    return run_checked(request, SaveTable(OWN_LIST, row=rows, public=True))


QUESTIONS: Handlers = {"builder": draw}
ACTIONS: Handlers = {"add": add, "ideas": save_ideas}
