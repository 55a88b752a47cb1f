"""The arena beyond two levels: programs, versions, house rules, round robins and logs."""

import json
import shlex
import subprocess
import sys
import time

import psutil
import pytest
from click.testing import CliRunner

from app.cli import programs
from app.cli.arena import arena
from app.cli.bot import bot
from engine.bots import VERSIONS
from engine.replay import verify
from tests.app.test_cli_bots import GIN, command


def played(*words):
    result = CliRunner().invoke(arena, [*words, "--workers", "1", "--json"])
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def results(side):
    return {name: side[name] for name in ("wins", "interval", "points_per_hand", "shares")}


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_program_plays_as_the_function_behind_it_does():
    terms = ["--pairs", "2", "--rules", "oklahoma", "--house", "big_gin=true", "--time-limit", "60"]
    program = shlex.join(command("bot", "medium-1"))
    finished = subprocess.run(command("arena", program, "easy", *terms, "--json"), capture_output=True, check=True)
    outside, inside = json.loads(finished.stdout)["bots"][0], played("medium-1", "easy", *terms)["bots"][0]
    assert results(outside) == results(inside)
    assert (outside["clock"], inside["clock"]) == ("wall", "cpu")


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("sh -c 'exit 3'", "ended with exit code 3 instead of answering\nThe position: {"),
        ("sh -c 'read line; kill -9 $$'", "ended with signal 9"),
        ("sh -c 'read line; echo hello'", "answered 'hello', which is not a move"),
        ("sh -c 'read line; echo draw'", "played draw, but may only play take, pass"),
        ("./absent", "cannot start ./absent: No such file or directory"),
        ("sh -c 'unclosed", "No closing quotation"),
        ("sys:exit", "sys:exit raised SystemExit"),
        ("hard-0", "'hard-0' is not a bot"),
    ],
)
def test_a_faulty_program_is_named_with_the_cause(name, complaint):
    result = CliRunner().invoke(arena, [name, "easy", "--pairs", "1"])
    assert (result.exit_code, complaint in result.stderr) == (1, True), result.stderr


def test_a_guest_that_cannot_begin_is_told_why(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "quitter.py").write_text("raise SystemExit(0)")
    (script := tmp_path / "saved-on-windows").write_bytes(b"#!/bin/sh\r\n")
    script.chmod(0o700)
    for name, complaint in (("quitter:play", "cannot load quitter:play: SystemExit"), (str(script), "its first line")):
        result = CliRunner().invoke(arena, [name, "easy", "--pairs", "1"])
        assert (result.exit_code, complaint in result.stderr) == (1, True), result.stderr


def test_a_program_that_hangs_is_stopped_with_its_children(tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "STARTING_SECONDS", 0)
    name = f"sh -c 'sleep 100 & echo $! > {tmp_path}/pid; printf pass; wait'"
    result = CliRunner().invoke(arena, [name, "easy", "--pairs", "1", "--time-limit", "1.5"])
    assert (result.exit_code, "gave no answer within 1.5 s" in result.stderr) == (1, True)
    child, deadline = int((tmp_path / "pid").read_text()), time.monotonic() + 20
    while not is_gone(child):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_round_robin_is_the_sum_of_its_duels():
    names, terms = ("easy-1", "medium-1", "hard-1"), ("--pairs", "2", "--target", "30")
    report = played(*names, *terms)
    assert [pairing["entries"] for pairing in report["pairings"]] == [[0, 1], [0, 2], [1, 2]]
    wins, rows = [0, 0, 0], CliRunner().invoke(arena, [*names, *terms, "--workers", "1"]).stdout.splitlines()
    for pairing in report["pairings"]:
        first, second = pairing["entries"]
        duel = played(names[first], names[second], *terms)["bots"]
        assert list(map(results, pairing["bots"])) == list(map(results, duel))
        wins[first], wins[second] = wins[first] + duel[0]["wins"], wins[second] + duel[1]["wins"]
        (row,) = [row.split()[2:] for row in rows if row.startswith(f"against {names[second]}")]
        assert row[first] == f"{duel[0]['win_rate']:.1%}"
    assert [side["wins"] for side in report["bots"]] == wins


def test_every_kept_log_is_valid_and_tells_the_same_result(tmp_path):
    folder = tmp_path / "new" / "games"
    house = ["--house", "knock_limit=5, Shutout=TRUE", "--house", '{"gin_bonus": 20}']
    report = played("easy-1", "bench.rivals:gin_only", "--pairs", "2", "--target", "40", "--logs", str(folder), *house)
    assert report["house"] == {"knock_limit": 5, "gin_bonus": 20, "shutout": True}
    winners = []
    for path in folder.iterdir():
        log, verdict = json.loads(path.read_text()), verify(path.read_bytes())
        assert log["house"] == report["house"]
        assert (verdict.bot_check == "passed") == (log["players"][1] == "easy-1")
        winners.append(log["players"][verdict.winner])
    assert (len(winners), winners.count("easy-1")) == (4, report["bots"][0]["wins"])


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        (["--house", "jokers=true"], "'jokers' is not a house rule"),
        (["--house", "big_gin"], '"big_gin" must be true or false'),
        (["--house", "knock_limit=11"], "from 0 to 10"),
        (["--house", "{"], "not JSON"),
        (["--time-limit", "nan"], "a number of seconds"),
        (["--target", "0"], "from 1 to 500"),
        (["--logs", f"{sys.executable}/games"], "cannot write logs"),
    ],
)
def test_bad_terms_get_their_cause(option, cause):
    result = CliRunner().invoke(arena, ["easy", "easy", "--pairs", "1", *option])
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr


@pytest.mark.parametrize("tag", VERSIONS)
def test_every_version_answers_under_house_rules(tag):
    eleven_melded = json.loads(GIN.replace("KH", "KS")) | {"house": {"big_gin": True}}
    result = CliRunner().invoke(bot, [tag], input=f"{GIN}\n{json.dumps(eleven_melded)}\n")
    assert result.stdout == "knock KH\nbig-gin\n"
