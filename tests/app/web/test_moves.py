"""A move takes one path through the server, and the caches on that path change no answer."""

import random
from contextlib import closing
from functools import partial

import pytest
from cachetools import LRUCache
from sqlalchemy import delete, text

from app.db import tables
from app.display.matches.narration import Beat, latest_beats
from app.errors import ForbiddenError, NotFoundError
from app.services.friends import invites
from app.services.matches import play, store
from app.services.matches.caches import recent_hands
from app.services.matches.caches.recent_replies import remembering
from app.services.matches.kinds import BOT
from app.services.matches.kinds.kind import Sent
from app.settings import Settings
from app.site import Site
from app.web.visits import visit_of
from bench.scripted import set_seed
from engine.bots import LEVELS
from engine.hand import Seat
from engine.match import Match
from engine.replay import steps, verify
from tests.players import script, start, win
from tests.stored import alter, rows, visit
from tests.tools import sqlite_only

FORM = {"content-type": "application/x-www-form-urlencoded;charset=UTF-8", "hx-request": "true"}
JSON = {"content-type": "application/json"}


@sqlite_only
@pytest.mark.parametrize("built_routes", [None], ids=["own routes"])  # only those heed the application's overrides
@pytest.mark.parametrize(
    ("path", "headers", "body"),
    [
        ("/play/{}", FORM, b"move=cut+ab%43&seq=0"),
        ("/play/{}", FORM, b"seq=0&move=cut+ab%43"),
        ("/api/matches/{}/moves", JSON, b'{"move": "cut abC", "seq": 0}'),
        ("/api/matches/{}/moves", JSON, b'\xef\xbb\xbf{"seq": 0, "move": "cut abC"}'),
    ],
)
def test_a_move_meets_the_routes_dependencies_however_it_is_written(app, client, path, headers, body):
    def forbid():
        raise ForbiddenError("No.")

    match_id = start(client)["id"]
    post = partial(client.post, path.format(match_id), content=body, headers=headers)
    app.dependency_overrides[visit_of] = forbid
    assert post().status_code == 403
    app.dependency_overrides.clear()
    assert [post().status_code, post().status_code] == [200, 409]
    assert client.get(f"/api/matches/{match_id}").json()["cut"] == "abC"


@sqlite_only
@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ({"files": {"move": (None, "cut abc"), "seq": (None, "0")}}, 200),
        ({"files": {"move": ("move.txt", "cut abc"), "seq": (None, "0")}}, 422),
        ({"content": b"no parts", "headers": {"content-type": "multipart/form-data; boundary=b"}}, 422),
        ({"content": b"move=cut&seq=0", "headers": {"content-type": "multipart/form-data"}}, 422),
        ({"content": b"move=\xff%ff&seq=0", "headers": FORM}, 422),
        ({"json": {"move": "cut abc", "seq": 0}}, 422),
        ({}, 422),
    ],
)
def test_a_move_in_any_kind_of_form_is_played_or_plainly_refused(client, sent, status):
    match_id = start(client)["id"]
    assert client.post(f"/play/{match_id}", **sent).status_code == status
    assert client.get(f"/api/matches/{match_id}").json()["seq"] == (status == 200)


@sqlite_only
def test_an_open_page_is_sent_the_table_only_if_it_has_fallen_behind(client):
    url = f"/play/{start(client)['id']}"
    assert [client.get(f"{url}?seen={seen}", headers=FORM).status_code for seen in (0, 1, "soon")] == [204, 200, 422]


def test_a_hint_counts_once_however_often_it_is_asked_for(site):
    view = play.start(rose := visit(site, "rose"), "easy")
    for counted in (1, 2):
        view = play.move(rose, view.id, view.legal()[0], view.seq)
        for _ in range(5):
            play.give_hint(rose, view)
        assert rows(site, tables.matches)[0].hints == counted


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_kept_row_spares_the_read_only_while_nothing_in_it_has_changed(site, monkeypatch):
    rose, see, reads = visit(site, "rose"), store.see_seat, []
    monkeypatch.setattr(store, "see_seat", lambda *given: reads.append(1) or see(*given))

    def reads_for_a_move(view):
        reads.clear()
        return play.move(rose, view.id, view.legal()[0], view.seq), len(reads)

    view, first = reads_for_a_move(play.start(rose, "easy"))
    view, second = reads_for_a_move(view)
    play.give_hint(rose, view)
    view, after_hint = reads_for_a_move(view)
    assert (first, second, after_hint, view.hinted) == (1, 0, 1, True)

    play.start(fern := visit(site, "fern"), "easy")
    with site.transaction() as connection:  # as when the seat passes to another device, which leaves `seq` alone
        connection.execute(delete(tables.matches).filter_by(device_id=fern.device))
    alter(site, tables.matches, device_id=fern.device)
    with pytest.raises(NotFoundError):
        reads_for_a_move(view)
    assert play.get(fern, view.id).seq == view.seq


def test_the_final_replay_works_out_only_what_was_not_remembered_and_still_finds_an_altered_move():
    log, easy, asked = script("easy")._replace(bot="easy-1"), LEVELS["easy"], []
    counted = easy._replace(play=lambda position: asked.append(position) or easy.play(position))
    faced = [step.before.position(Seat.BOT) for step in steps(log) if step.seat is Seat.BOT]
    for position in faced[3:]:
        remembering("one", counted).play(position)
    asked.clear()
    assert verify(log, bot=remembering("one", counted)) == verify(log)
    assert asked == faced[:3]

    hard = LEVELS["hard"]
    for position in faced:
        remembering("another", hard).play(position)
    fault = verify(log, bot=remembering("another", hard))
    assert not fault.valid
    assert fault == verify(log._replace(bot=hard.tag))


def test_a_kept_hand_is_used_only_where_it_fits(monkeypatch):
    monkeypatch.setattr(recent_hands, "_kept", LRUCache(2))
    states = [step.after for winner in Seat for step in steps(script("easy", winner))]
    chance = random.Random(1)
    for match in states + chance.sample(states, len(states)):
        given = (match.terms, match.earlier, match.hand.table.moves)
        assert recent_hands.pick_up(chance.choice("abc"), *given) == Match.start(*given)
    assert len(recent_hands._kept) == 2


def test_a_move_that_was_played_but_never_stored_changes_nothing(site):
    view = play.start(rose := visit(site, "rose"), "easy")
    view = play.move(rose, view.id, "cut abc", view.seq)
    with site.transaction() as connection:
        stored = store.find(connection, view.id)
    for move in ("resign", view.legal()[0]):
        BOT.play(stored, Seat.PLAYER, Sent.read(move))
        assert play.get(rose, view.id) == view


@pytest.mark.parametrize("between_people", [False, True])
def test_a_move_within_a_hand_does_not_deal_it_again(site, monkeypatch, between_people):
    people = [visit(site, "rose"), visit(site, "fern")][: 1 + between_people]
    view = invites.create(people[0]) if between_people else play.start(people[0], "easy")
    if between_people:
        invites.accept(people[1], view.invite)

    def take_turn():
        person, seen = next((one, seen) for one in people if not (seen := play.get(one, view.id)).waiting)
        play.move(person, view.id, seen.legal()[0], seen.seq)

    set_seed(site, view.id, script().terms.seed)
    for _ in range(len(people) + 1):  # the cuts, and a move
        take_turn()
    monkeypatch.setattr(Match, "start", lambda *_: pytest.fail("the hand was dealt again"))
    for _ in range(4):
        take_turn()
    assert len(play.get(people[0], view.id).position.moves) >= 5


def test_a_finished_match_is_not_kept(client, site):
    match = win(client, site)
    assert match["id"] not in recent_hands._kept
    assert client.get(f"/play/{match['id']}").status_code == 200
    assert match["id"] not in recent_hands._kept


@pytest.mark.parametrize("seat", Seat)
def test_the_latest_beats_end_the_hands_history(seat):
    for step in steps(script("medium", seat)):
        position = step.after.position(seat)
        beats = [Beat.of(table, move, table.dealer_to_move == position.dealer) for table, move in position.history()]
        last_own = max((number for number, beat in enumerate(beats) if beat.mine), default=0)
        assert latest_beats(position) == beats[last_own:]


def test_statements_are_prepared_on_a_direct_connection_to_postgresql(cluster):
    with closing(Site.open(Settings(database_url=cluster.new_schema()))) as site, site.transaction() as connection:
        counts = [connection.scalar(text("SELECT count(*) FROM pg_prepared_statements")) for _ in range(10)]
    assert (counts[0], counts[-1]) == (0, 1)
