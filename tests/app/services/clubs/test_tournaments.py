from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import combinations, count
from threading import Barrier

from fastapi.testclient import TestClient
from sqlalchemy import event, func, select

from app import background
from app.db import tables
from app.db.url import resolve_url
from app.services.admin.backups import restoring, saving
from app.services.clubs import progress
from app.services.clubs.tournaments import entering
from app.services.reviews import backlog
from tests import friends, players
from tests.clubs import ok
from tests.stored import rows, stop_clock
from tests.tools import sqlite_only


def settle(tournament, pairing, **form):
    stamp = tournament.club.organiser.get(f"{tournament.page}/tables/{pairing['id']}").text
    shown = stamp.partition('name="shown" value="')[2].partition('"')[0]
    return tournament.club.organiser.post(f"{tournament.page}/tables/{pairing['id']}", data={"shown": shown} | form)


def met(tournament):
    return sorted(tuple(sorted(one["players"])) for each in tournament["rounds"] for one in each if all(one["players"]))


def stored_rounds(site):
    """Without looking at the tournament, which would bring it up to date."""
    with site.transaction() as connection:
        return connection.scalar(select(func.max(tables.tournament_pairings.c.round)))


def test_a_round_robin_runs_by_itself_and_names_who_played_best(new_club, site):
    club = new_club(3)
    tournament = club.tournament()
    [first] = tournament.waiting()
    played = tournament.play(first)
    assert stored_rounds(site) == 1
    background.run_due(site, progress.JOB)
    assert stored_rounds(site) == 2
    first = tournament.find(first)
    assert (first["verified"], first["scores"]) == (True, played["scores"])
    assert f'href="{tournament.page}"' in tournament.seated(first)[0].get(f"/play/{first['match']}").text
    assert ok(tournament.type(first, 1, 0), 409)["code"] == "result_verified"
    over = tournament.type_all()
    assert (over["state"], met(over)) == ("over", list(combinations(club.people, 2)))
    order = [(row["wins"], row["margin"]) for row in over["standings"]]
    assert order == sorted(order, reverse=True)
    assert (sum(wins for wins, _ in order), sum(margin for _, margin in order)) == (3, 0)
    assert "still being reviewed" in club.organiser.get(tournament.page).text
    backlog.catch_up(site)
    page = club.organiser.get(tournament.page).text
    assert "still being reviewed" not in page
    with site.transaction() as connection:
        enough = connection.scalar(select(func.max(tables.reviews.c.decisions))) >= 5
    assert ("Played best" in page) == enough
    leaders = {row["id"] for row in over["standings"] if row["rank"] == 1}
    assert {member for member, person in club.people.items() if "Laurel" in person.get("/garden").text} == leaders


def test_a_typed_result_replaces_the_match_and_a_correction_leaves_later_rounds(new_club):
    club = new_club(4)
    tournament = club.tournament("swiss", rounds=2)
    one, two = tournament.waiting()
    dealt = tournament.cut(one)[0]
    for scores in ((5, 5), (-1, 3), (1, 10**5), (1,)):
        assert tournament.type(one, *scores).status_code == 422
    ok(tournament.type(one, 100, 10))
    assert friends.look(tournament.seated(one)[0], dealt)["result"] is None
    assert tournament.find(one) | {"match": None, "verified": False, "winner": one["players"][0]} == tournament.find(
        one
    )
    second_round = ok(tournament.type(two, 100, 20))["rounds"][1]
    assert {*second_round[0]["players"]} == {one["players"][0], two["players"][0]}
    stale = club.organiser.post(f"{tournament.page}/tables/{one['id']}", data={"shown": "0", "first": 1, "second": 2})
    assert stale.status_code == 409
    corrected = ok(tournament.type(one, 10, 100))
    assert corrected["rounds"][1] == second_round
    assert corrected["standings"][0] | {"id": one["players"][1], "margin": 90} == corrected["standings"][0]
    assert club.look()["standings"][0]["id"] == one["players"][1]
    assert "from 100–10 to 10–100" in tournament.seated(two)[1].get(tournament.page).text


def test_correcting_a_knockout_pairs_the_next_table_again_until_it_is_played(new_club):
    club = new_club(4)
    tournament = club.tournament("knockout")
    one, two = tournament.waiting()
    for pairing in (one, two):
        ok(tournament.type(pairing, 100, 0))
    [wrong] = tournament.waiting()
    ok(tournament.type(one, 100, 50))
    assert tournament.waiting() == [wrong]
    ok(tournament.type(one, 50, 100))
    [final] = tournament.waiting()
    assert {*final["players"]} == {one["players"][1], two["players"][0]}
    assert friends.look(tournament.seated(wrong)[0], {"id": wrong["match"]})["phase"] == "over"
    ok(tournament.type(final, 100, 0))
    assert ok(tournament.type(one, 100, 50), 409)["code"] == "next_is_played"
    over = ok(tournament.type(final, 0, 100))
    assert (over["state"], [row["rank"] for row in over["standings"]]) == ("over", [1, 2, 3, 3])
    assert ["Laurel" in person.get("/garden").text for person in tournament.seated(final)] == [False, True]
    settle(tournament, final, do="again")
    assert (tournament.look()["state"], bool(tournament.find(final)["match"])) == ("running", True)


@sqlite_only
def test_a_correction_reaches_one_table_of_a_larger_knockout(new_club):
    club = new_club(1)
    tournament = club.tournament("knockout", [club.guest(f"Ash {number}") for number in range(8)])
    first_round = tournament.waiting()
    for pairing in first_round:
        ok(tournament.type(pairing, 100, 0))
    _, other = tournament.waiting()
    ok(tournament.type(other, 100, 0))
    settle(tournament, first_round[0], do="again")
    assert [pairing["id"] for pairing in tournament.waiting()] == [first_round[0]["id"]]
    ok(tournament.type(first_round[0], 0, 100))
    assert {*tournament.waiting()[0]["players"]} == {first_round[0]["players"][1], first_round[1]["players"][0]}
    assert [len(each) for each in tournament.type_all()["rounds"]] == [4, 2, 1]


@sqlite_only
def test_a_knockout_has_a_winner_if_a_finalist_goes_home_and_none_if_it_is_ended_early(new_club):
    club = new_club(4)
    left, stopped = club.tournament("knockout"), club.tournament("knockout")
    one, two = left.waiting()
    ok(left.type(one, 100, 0))
    left.seated(one)[0].post(f"{left.page}/withdraw")
    ok(left.type(two, 100, 0))
    ok(stopped.type(stopped.waiting()[0], 100, 0))
    page = club.organiser.post(f"{stopped.page}/stop", data={"shown": "running"}).text
    assert ("ended with no winner" in page, "Semi-finals" in page) == (True, True)
    assert [each for each, person in club.people.items() if "Laurel" in person.get("/garden").text] == two["players"][
        :1
    ]


@sqlite_only
def test_a_refused_list_of_players_keeps_whoever_entered_meanwhile(new_club):
    club = new_club(2)
    rose, fern = club.people
    tournament = club.tournament(members=[fern], start=False)
    page = club.organiser.post(f"{tournament.page}/players", data={"playing": rose, "guest": "fern"}).text
    assert all(f'value="{each}" checked' in page for each in (rose, fern))


def test_a_latecomer_takes_the_free_seat_and_someone_who_leaves_holds_nobody_up(new_club, client):
    club = new_club(3)
    tournament = club.tournament()
    late = club.join(client)
    assert ok(client.post(f"{tournament.path}/entries"), 409)["code"] == "already_started"
    ok(tournament.enter(late), 201)
    table, latecomers = tournament.waiting()
    assert (latecomers["players"][1], bool(latecomers["match"])) == (late, True)
    leaver = next(each for each in table["players"] if club.people[each] is not club.organiser)
    tournament.cut(table)
    club.people[leaver].post(f"{tournament.page}/withdraw")
    forfeited = tournament.find(table)
    assert (forfeited["scores"], {forfeited["winner"], leaver}) == (None, {*table["players"]})
    over = tournament.type_all()
    stayed = [member for member in club.people if member != leaver]
    assert met(over) == sorted([*combinations(stayed, 2), tuple(sorted(table["players"]))])


def test_a_deleted_garden_forfeits_its_table_at_once(new_club, site):
    club = new_club(2)
    tournament = club.tournament()
    [table] = tournament.waiting()
    organiser, leaver = club.people
    ok(club.people[leaver].delete("/api/garden"), 204)
    background.run_due(site, progress.JOB)
    assert (tournament.find(table)["winner"], tournament.look()["state"]) == (organiser, "over")


def test_a_no_show_forfeits_and_a_table_that_nobody_came_to_waits(new_club, site):
    club = new_club(4)
    tournament = club.tournament(clock={"turn": 5, "reserve": 0})
    one, two = tournament.waiting()
    came = tournament.seated(one)[1]
    players.send(came, friends.look(came, {"id": one["match"]}), "cut a")
    friends.pass_time(site, 7)
    assert (tournament.find(one)["winner"], tournament.find(one)["verified"]) == (one["players"][1], False)
    assert [(each["id"], each["match"]) for each in tournament.waiting()] == [(two["id"], None)]
    sat = tournament.seated(two)[0].post(f"{tournament.page}/play", data={"table": two["id"]})
    assert sat.url.path == f"/play/{tournament.find(two)['match']}"
    settle(tournament, two, do="award")
    assert (tournament.find(two)["winner"], len(tournament.look()["rounds"])) == (None, 2)
    assert club.look()["standings"] == []


def test_a_league_table_that_stalls_is_lost_by_whoever_it_waits_for(new_club, site):
    club = new_club(4)
    tournament, began = club.tournament(), datetime.now(UTC)
    one, two = tournament.waiting()
    waiting = [seen["legal"] == ["resign"] for seen in tournament.cut(one)]
    stop_clock(site, began + timedelta(days=13))
    tournament.cut(two)
    stop_clock(site, began + timedelta(days=15))
    background.run_due(site, progress.JOB)
    assert tournament.find(one)["winner"] == one["players"][waiting.index(True)]
    assert tournament.waiting() == [two]


def test_any_browser_of_a_garden_reaches_its_table_in_one_tap(new_club, app):
    club = new_club(2)
    key, tablet = ok(club.organiser.post("/api/garden/key"))["key"], TestClient(app)
    tournament = club.tournament()
    [pairing] = tournament.waiting()
    ok(tablet.post("/api/garden/restore", json={"key": key}))
    tablet.post(f"{tournament.page}/play", data={"table": pairing["id"]})
    assert friends.look(tablet, {"id": pairing["match"]})["phase"] == "cut"


@sqlite_only
def test_ending_early_keeps_the_results_and_gives_no_free_win(new_club):
    club = new_club(3)
    tournament = club.tournament("swiss", rounds=3)
    ok(tournament.type(tournament.waiting()[0], 100, 0))
    assert club.organiser.post(f"{tournament.page}/stop", data={"shown": "open"}).status_code == 409
    club.organiser.post(f"{tournament.page}/stop", data={"shown": "running"})
    over = tournament.look()
    assert (over["state"], len(over["rounds"]), [row["wins"] for row in over["standings"]]) == ("over", 1, [1, 1, 0])


@sqlite_only
def test_what_cannot_be_set_up_is_refused(new_club, monkeypatch):
    club = new_club(3)
    for odd in (
        {"format": "ladder"},
        {"rounds": 0},
        {"target": 0},
        {"rules": "x"},
        {"clock": {"turn": 1}},
        {"name": ""},
    ):
        ok(club.organiser.post(f"{club.path}/tournaments", json={"name": "Cup", "format": " Swiss "} | odd), 422)
    first, second, third = club.people
    tournament = club.tournament("Round Robin", [first, first], start=False)
    assert ok(club.organiser.post(f"{tournament.path}/start"), 409)["code"] == "too_few_players"
    ok(club.people[second].post(f"{tournament.path}/entries"), 201)
    monkeypatch.setattr(entering, "MOST_PLAYERS", 2)
    assert ok(tournament.enter(third), 409)["code"] == "tournament_full"


def test_two_last_results_on_two_servers_pair_the_next_round_once(new_club, make_app, site):
    club, other_server = new_club(4), make_app()
    tournament, together = club.tournament(), Barrier(2)

    def end(person, seen):
        together.wait()
        players.send(person, seen, "resign")
        return ok(person.get(tournament.path))

    for number in (1, 2):
        tables_now = tournament.waiting()
        seen = [tournament.cut(pairing)[0] for pairing in tables_now]
        here, elsewhere = (tournament.seated(pairing)[0] for pairing in tables_now)
        with ThreadPoolExecutor() as pool:
            list(pool.map(end, (here, TestClient(other_server, cookies=elsewhere.cookies)), seen))
        background.run_due(site, progress.JOB)
        assert [len(each) for each in tournament.look()["rounds"]] == [2] * (number + 1)
    with site.transaction() as connection:
        assert connection.scalar(select(func.count()).select_from(tables.matches)) == 6


def test_a_result_that_a_player_has_come_back_to_does_not_make_every_page_load_again(new_club, site):
    club = new_club(4)
    tournament = club.tournament()
    tournament.resign(tournament.waiting()[0])
    tournament.look()
    [before] = rows(site, tables.clubs)
    assert background.run_due(site, progress.JOB) == 1
    assert rows(site, tables.clubs) == [before]


class _KilledError(Exception):
    pass


def test_a_kill_at_any_statement_loses_nothing(new_club, site):
    """The last result of a round has been played. Each try at going on dies one statement later than the last."""
    club = new_club(3)
    tournament = club.tournament()
    [pairing] = tournament.waiting()
    tournament.resign(pairing)
    left = [0]

    def die(*_):
        left[0] -= 1
        if left[0] < 0:
            raise _KilledError

    for statements in count():
        left[0] = statements
        event.listen(site.engine, "before_cursor_execute", die)
        try:
            progress.catch_up(site, club.id)
            break
        except _KilledError:
            pass
        finally:
            event.remove(site.engine, "before_cursor_execute", die)
        with site.transaction() as connection:
            assert connection.scalar(select(func.count()).where(tables.jobs.c.kind == progress.JOB))
    assert statements > 20
    assert (tournament.find(pairing)["verified"], len(tournament.look()["rounds"])) == (True, 2)
    assert [row["played"] for row in club.look()["standings"]] == [1, 1]
    assert tournament.waiting()[0]["match"]


def test_a_restored_tournament_goes_on_with_new_deals(new_club, site, database_url, tmp_path):
    club = new_club(4)
    tournament = club.tournament(clock={"turn": 60, "reserve": 300})
    one, two = tournament.waiting()
    tournament.resign(one)
    tournament.cut(two)
    saving.back_up(resolve_url(database_url), tmp_path / "backup")
    restoring.restore(resolve_url(database_url), tmp_path / "backup")
    background.run_due(site, progress.JOB)
    [again] = tournament.waiting()
    assert (again["id"], again["match"] in (None, two["match"])) == (two["id"], False)
    tournament.resign(again)
    assert [each["verified"] for each in tournament.look()["rounds"][0]] == [True, True]
    assert len(tournament.waiting()) == 2
