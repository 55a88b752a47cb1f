"""Event streams, from real servers."""

import json
import re
import zlib
from base64 import b64decode
from contextlib import ExitStack, closing, contextmanager
from itertools import islice

import pytest
from sqlalchemy import text

from app.db import tables
from app.services.friends import invites
from app.services.live.changes import Listener, Stamp, read_notice
from app.services.live.match_watcher import MatchWatcher, watch_for
from app.services.matches import play
from app.services.matches.notices import CHANNEL
from app.settings import Settings
from app.site import Site
from bench.pooler import pooled_database
from bench.server import Server
from tests.crowd import at_once, device_on
from tests.friends import accept, invite, look, play_on, seat_both
from tests.players import plant, send, start
from tests.stored import alter, visit
from tests.tools import need_pgbouncer, wait_for


@contextmanager
def following(device, match, path="/api/matches", query=""):
    """Gives the data of each event in turn."""
    address = f"{path}/{match['id']}/events{query}"
    with device.stream("GET", address, headers={"Accept-Encoding": "gzip, br"}) as answer:
        assert answer.status_code == 200
        assert answer.headers["content-type"].startswith("text/event-stream")
        assert "content-encoding" not in answer.headers
        yield (json.loads(line.removeprefix("data:")) for line in answer.iter_lines() if line.startswith("data:"))


@contextmanager
def watching(site):
    """Its thread ends before the database goes, or it would write a warning into the next test's output."""
    watcher = MatchWatcher(site)
    try:
        yield watcher
    finally:
        watcher.close()
        watcher.join()


def each_change_is_heard_on_the_other_server(rose, fern):
    invited = invite(rose)
    with following(rose, invited) as events:
        assert next(events) == {"seq": 0}
        assert fern.get(f"/api/matches/{invited['id']}/events").status_code == 404
        accept(fern, invited)
        match, _ = play_on([rose, fern], invited, "discard")
        ended = send(fern, match, "resign")
        assert [next(events) for _ in range(ended["seq"])] == [{"seq": seq + 1} for seq in range(ended["seq"])]
        fern.post(f"/api/matches/{match['id']}/rematch")
        assert next(events) == {"seq": look(rose, match)["seq"]}


def a_page_is_brought_the_table_after_the_others_moves_only(rose, fern):
    match = seat_both(rose, fern)

    def event_after(mover, move, events):
        seq = send(mover, look(mover, match), move)["seq"]
        return next(event for event in events if event["seq"] == seq)

    def table(device):
        return device.get(f"/play/{match['id']}", headers={"HX-Request": "true"}).text

    rose.headers["Accept-Language"] = "fr"
    with following(rose, match, "/play") as events, following(rose, match, "/play", "?away=true") as when_away:
        assert next(events) == next(when_away) == {"seq": 1}
        assert event_after(fern, "cut", events) == {"seq": 2}
        assert event_after(rose, "cut", events) == {"seq": 3}
        assert event_after(rose, "pass", events) == {"seq": 4}
        brought = event_after(fern, "take", events)
        assert (brought["seq"], zlib.decompress(b64decode(brought["table"])).decode()) == (5, table(rose))
        assert next(event for event in when_away if event["seq"] == 5) == {"seq": 5}
        assert event_after(fern, "resign", events) == {"seq": 6}


def a_page_with_no_match_hears_its_players_news(rose, fern):
    assert rose.get("/events").status_code == 204
    invited = invite(rose)
    with rose.stream("GET", "/events") as answer:
        lines = answer.iter_lines()
        next(lines)
        accept(fern, invited)
        assert "event: news" in islice(lines, 8)


def a_stream_follows_a_match_against_a_bot_until_its_seat_has_gone(phone, tablet):
    tablet.post("/api/garden/restore", json={"key": plant(phone, "Moss")})
    match = start(phone)
    with following(phone, match) as events:
        send(phone, match, "cut")
        assert [next(events), next(events)] == [{"seq": 0}, {"seq": 1}]
        tablet.post(f"/api/matches/{match['id']}/resume")
        assert list(events) == []


def a_device_has_only_so_many_and_they_hold_no_connection(device):
    invited = invite(device)

    def status():
        with device.stream("GET", f"/api/matches/{invited['id']}/events") as answer:
            return answer.status_code

    with ExitStack() as streams:
        for _ in range(4):
            streams.enter_context(following(device, invited))
        assert (status(), look(device, invited)["phase"]) == (429, "invite")
    wait_for(lambda: status() == 200)


def a_change_without_a_notice_is_found_and_a_stop_ends_the_stream(server, site):
    device = device_on(server)
    with following(device, invite(device)) as events:
        assert next(events) == {"seq": 0}
        alter(site, tables.matches, seq=1)
        assert next(events) == {"seq": 1}
        server.process.terminate()
        assert list(events) == []  # a stream that was cut off would raise
    assert server.process.wait(30) == 0


def test_streams(database_url, tmp_path):
    servers = [Server(database_url, tmp_path / f"log{number}", pool_size=2) for number in range(2)]
    try:
        at_once([server.start for server in servers])
        each_change_is_heard_on_the_other_server(*map(device_on, servers))
        a_page_is_brought_the_table_after_the_others_moves_only(*map(device_on, servers))
        a_page_with_no_match_hears_its_players_news(*map(device_on, servers))
        a_stream_follows_a_match_against_a_bot_until_its_seat_has_gone(*map(device_on, servers))
        a_device_has_only_so_many_and_they_hold_no_connection(device_on(servers[0]))
        with closing(Site.open(Settings(database_url=database_url))) as site:
            a_change_without_a_notice_is_found_and_a_stop_ends_the_stream(servers[0], site)
        assert all('"level": "error"' not in server.log.read_text() for server in servers)
    finally:
        for server in servers:
            server.kill()


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_listener_hears_notices_and_owns_up_to_a_gap(site, monkeypatch):
    def heard(match_id):
        with site.transaction() as connection:
            connection.execute(text(f"NOTIFY {CHANNEL}, '{match_id}'"))
        return match_id in (listener.wait(0.2) or ())

    monkeypatch.setattr("app.services.live.changes.RETRY_SECONDS", 0)
    with closing(Listener(site.engine)) as listener:
        assert listener.wait(0) is None
        wait_for(lambda: heard("first"))
        with site.transaction() as connection:
            connection.execute(text("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query ~ '^LISTEN'"))
        wait_for(lambda: listener.wait(0.2) is None)
        wait_for(lambda: heard("second"))


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_friends_move_is_heard_without_a_look(site, monkeypatch):
    monkeypatch.setattr("app.services.live.match_watcher.SWEEP_SECONDS", 3600)
    host, guest = visit(site, "rose"), visit(site, "fern")
    match = invites.accept(guest, invites.create(host).invite)
    watch = watch_for(host, match.id)
    with watching(site) as watcher:
        watcher.add(watch)
        wait_for(lambda: watch.stamp.chatter > 1)  # its own arrival, so the first look is behind it
        monkeypatch.setattr("app.services.live.changes.since", lambda *_: {})
        with site.transaction() as connection:  # late news, from before the seat was the host's
            connection.execute(text(f"NOTIFY {CHANNEL}, '{match.id} 0 0 someone else'"))
        moved = play.move(guest, match.id, "cut abc", match.seq)
        wait_for(lambda: watch.stamp.seq == moved.seq)
        assert (watch.stamp.devices, watch.stamp.moved) == ((host.device, guest.device), (0, moved.seq))


def test_a_notice_is_read_with_or_without_who_moved_and_one_with_an_empty_seat_calls_for_a_look():
    assert read_notice("match 7 2 rose fern 7 5") == ("match", Stamp(7, 2, ("rose", "fern"), (7, 5)))
    assert read_notice("match 1 0 rose 1 0") == ("match", None)
    assert read_notice("match 7 2 rose fern") == ("match", Stamp(7, 2, ("rose", "fern")))


def test_a_direct_address_brings_notices_past_pgbouncer(cluster):
    with pooled_database(need_pgbouncer(), cluster) as url:
        direct = re.sub(r":\d+/", f":{cluster.port}/", url)
        site = Site.open(Settings(database_url=url, direct_database_url=direct))
        with closing(site), closing(Listener(site.engine, site.settings.direct_database_url)) as listener:
            listener.wait(0)
            with site.transaction() as connection:
                connection.execute(text(f"NOTIFY {CHANNEL}, 'moved'"))
            assert listener.wait(30) == {"moved"}
    with pytest.raises(ValueError, match="give an address like"):
        Settings(direct_database_url="sqlite:///garden.db")


def test_changes_are_found_through_pgbouncer_without_the_sweep(cluster, monkeypatch):
    monkeypatch.setattr("app.services.live.match_watcher.SWEEP_SECONDS", 3600)
    with pooled_database(need_pgbouncer(), cluster) as url, closing(Site.open(Settings(database_url=url))) as site:
        host = visit(site, "rose")
        invited = invites.create(host)
        watch = watch_for(host, invited.id)
        with watching(site) as watcher:
            watcher.add(watch)
            wait_for(lambda: watch.stamp.chatter > 0)  # its own arrival, so the first look is behind it
            invites.accept(visit(site, "fern"), invited.invite)
            wait_for(lambda: watch.stamp.seq == 1)
