"""Which questions get a yes or a no from the oracle, and which get prompt words."""

import pytest

from risuskit import Table
from risuskit.readers.oracle_questions import kind_of_question

QUESTIONS = {
    "open": """Who is behind the door? | What does she want? | what's in the box | Why? | Where is the key? | Where to?
        | When does the guard return? | How many are there? | If I knock, who comes? | And what then? | To whom is it sent?
        | Who, if anyone, is there? | The door opens. Who is it? | “What does Mr. Brine want?” | Which door is safe?
        | What does he want, if he is honest? | Who or what made it? | ¿Quién está ahí? | Qui est là ? | Was will sie?
        | Wer ist da? | Кто там? | Que veut-elle ?""",
    "yes-no": """Is the door locked? | Where the road forks, is there a sign? | When I knock, does anyone come?
        | When I knock does anyone come? | How likely is it that she lies? | What are the odds that it rains?
        | Is the man, who limps, armed? | The man, who limps, has a gun? | Does she know who did it? | Whoever it is, is he armed?
        | What she said, is it true? | Who is it? Is it Bo? | Was the door locked? | Was Will there? | Is it locked or not?
        | Howard is here? | ¿Está cerrada? | Ist die Tür zu? | 门锁着吗？ | ? | """,
    "either-or": "Is it a man or a woman? | Which way, left or right? | Friend or foe?",
}


@pytest.mark.parametrize("kind", QUESTIONS)
def test_a_question_is_known_by_its_wording(kind):
    assert [one for one in QUESTIONS[kind].split("|") if kind_of_question(one) != kind] == []


@pytest.fixture
def table():
    return Table.new()


def test_an_open_question_gets_prompt_words(table):
    words = table.run('draw Prompt --dice "13 / 22"').data["result"]
    reply = table.run('ask "Who is behind the door?" --dice "13 / 22"')
    assert [reply.data[key] for key in ("yes", "answer", "chance", "twist")] == [None, words, None, None]
    assert str(reply).startswith(f"Who is behind the door?\nPrompt: {words}")


@pytest.mark.parametrize("option", ["--likely", "--answer yes-no"])
def test_a_likelihood_or_the_option_means_yes_or_no(table, option):
    assert table.run(f'ask "Who goes there?" {option} --dice "5 2"').data["answer"] == "Yes."


def test_a_wrong_guess_is_amended_either_way(table):
    table.run('ask "Kuka siellä on?" --unlikely')
    assert table.run("amend --answer words").data["yes"] is None
    assert table.run("amend --answer yes-no").data["yes"] in (True, False)


def test_a_choice_of_two_says_which_a_yes_means(table):
    assert "a yes means the first" in str(table.run('ask "Left or right?"'))


def test_a_player_gets_words_from_the_campaigns_own_table(table):
    table.run("table Prompt --row Eels --public")
    assert "Prompt: Eels" in str(table.seat_session(table.join("Sam").id).run("ask Why?"))
