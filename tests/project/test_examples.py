"""The examples that users copy really run, and print what the docs say."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.M | re.S)
    assert found, f"{page} has no {language} examples"
    return found


def pattern(shown):
    """Output must match line for line, but `...` stands for any number of lines."""
    return "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + r"\n" for line in shown)


@pytest.mark.parametrize(
    "page", ["README.md", *(f"docs/reference/{name}.md" for name in ("command-line", "scenes", "evening"))]
)
@pytest.mark.slow
def test_shell_examples_print_what_is_shown(risus, page):
    shutil.copytree(ROOT / "examples", risus.folder / "examples")
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        line, *shown = example.splitlines()
        program, *words = shlex.split(line)
        if program == "export":
            risus.env.update([words[0].split("=", 1)])
            continue
        assert program == "risus"
        done = risus(*words)
        if done.returncode or done.stderr:  # `...` must never hide a refusal
            assert (done.returncode, done.stderr.splitlines()) == (2, shown), line
        else:
            assert re.fullmatch(pattern(shown), done.stdout), f"$ {line}\n{done.stdout}"


@pytest.mark.parametrize("page", ["README.md", "docs/reference/library.md"])
def test_python_examples_give_what_is_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    report = []
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples, out=report.append)
    assert attempted
    assert not failed, "".join(report)


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("script", sorted(ROOT.glob("examples/*.txt")), ids=lambda path: path.name)
@pytest.mark.slow
def test_an_example_script_runs_to_its_end_and_saves_nothing(risus, script, seed):
    assert risus.ok("play", script, "--seed", seed)
    assert not [*risus.folder.iterdir(), *risus.home.rglob("*.risus")]
