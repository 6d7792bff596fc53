"""What is done in the story's notebook: naming a session, noting what is known of someone, and keeping the threads."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from risuskit.campaign.story_views import NightView, PersonView, ThreadView
from risuskit.commands.parsing.catalogue import checked
from risuskit.commands.parsing.declare import Command
from risuskit.commands.story.nights import EditNight
from risuskit.commands.story.people import BringBack, EditPerson, People
from risuskit.commands.story.threads import WriteThread
from risuskit.readers.names import tagged
from risuskit.refusal import Refusal
from risuskit.web.forms.merging import merged_values
from risuskit.web.forms.reading import last
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest

T = TypeVar("T", PersonView, ThreadView)


def night_fields(night: NightView) -> dict[str, str]:
    return {"title": night.title, "date": night.date.isoformat() if night.date else ""}


def person_fields(person: PersonView) -> dict[str, str]:
    return {"known": person.known}


def thread_fields(thread: ThreadView) -> dict[str, str]:
    return {"text": thread.text, "public": "on" if thread.public else ""}


def _changes(request: SeatRequest, present: Mapping[str, str]) -> dict[str, str]:
    """The fields that a form changes, once it is merged with what others have done meanwhile."""
    values = merged_values(request, request.fields, present, {"known": "What is known", "text": "The thread"})
    return {name: text for name, was in present.items() if (text := last(values, name).strip()) != was}


def _quietly(request: SeatRequest, command: Command) -> str:
    """Runs a command whose effect is in plain view, so that its reply goes only to screen readers."""
    return request.render("frame/reply", lines=request.run(checked(command), for_page=True).lines, evident=True)


def _chosen(request: SeatRequest, things: Sequence[T]) -> T:
    for one in things:
        if str(one.id) == request.get("id"):
            return one
    raise Refusal("That is no longer in the story.")


def save_night(request: SeatRequest) -> str:
    request.seen, nights = request.snapshot.revision, request.seat_session.story(only="recaps").nights
    night = next((one for one in nights if str(one.number) == request.get("night")), None)
    if night is None:
        raise Refusal("There is no such session.")
    typed = {name: text or "-" for name, text in _changes(request, night_fields(night)).items()}
    return _quietly(request, EditNight(typed.get("title", ""), typed.get("date", ""), night.number)) if typed else ""


def save_person(request: SeatRequest) -> str:
    request.seen = request.snapshot.revision
    person = _chosen(request, request.seat_session.story(only="people").people)
    who = tagged(person.name, person.id)
    if request.get("strike"):
        return run_checked(request, EditPerson(who, strike=True))
    changes = _changes(request, person_fields(person))
    return _quietly(request, EditPerson(who, known=changes["known"] or "-")) if changes else ""


def restore_person(request: SeatRequest) -> str:
    person = _chosen(request, request.ask(People(struck=True)))
    return _quietly(request, EditPerson(tagged(person.name, person.id), restore=True))


def bring_back(request: SeatRequest) -> str:
    person = _chosen(request, request.seat_session.story(only="people").people)
    return run_checked(request, BringBack(tagged(person.name, person.id)))


def add_thread(request: SeatRequest) -> str:
    if not request.get("text").strip():
        raise Refusal("Write the thread first.")
    command = WriteThread((request.get("text"),), public=bool(request.get("public")))
    return run_checked(request, command) if request.get("out-of-view") else _quietly(request, command)


def change_thread(request: SeatRequest) -> str:
    request.seen = request.snapshot.revision
    thread = _chosen(request, request.seat_session.story(only="threads").threads)
    which, then = tagged("thread", thread.id), request.get("then")
    if then == "remove":
        return run_checked(request, WriteThread(remove=which))
    if then:
        if thread.done == (then == "done"):
            return ""  # someone else has just done the same
        return _quietly(request, WriteThread(reopen=which) if thread.done else WriteThread(done=which))
    changes = _changes(request, thread_fields(thread))
    if changes.get("text") == "":
        raise Refusal("A thread needs some words. To be rid of it, remove it.")
    text, public = (changes["text"],) if "text" in changes else (), changes.get("public")
    return _quietly(request, WriteThread(text, bool(public), public == "", edit=which)) if changes else ""


ACTIONS: Handlers = {
    "story-night": save_night,
    "story-person": save_person,
    "story-restore": restore_person,
    "story-bring-back": bring_back,
    "story-new-thread": add_thread,
    "story-thread": change_thread,
}
