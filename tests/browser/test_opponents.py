"""Play someone, and notifications, in real browsers."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys
from sqlalchemy import update

from app.db import tables
from app.services.matches import play
from app.services.opponents import seeks
from app.settings import Settings
from app.site import Site
from bench.server import Server
from engine.moves import Action
from tests.browser.engines import open_window
from tests.browser.test_other_engines import CONTROLS
from tests.browser.visitor import Visitor
from tests.crowd import device_on
from tests.players import PLAYER
from tests.push_service import PushService, Subscriber
from tests.seekers import seek
from tests.tools import wait_for

# A real subscription would call the browser maker's service.
STAND_IN_FOR_THE_PUSH_SERVICE = """subscription => {
    const made = () => ({...subscription, toJSON: () => subscription,
        unsubscribe: async () => delete localStorage.siteKey,
        options: {applicationServerKey: Uint8Array.from(localStorage.siteKey.split(",")).buffer}});
    Object.defineProperty(Notification, "permission", {get: () => localStorage.permission ?? "default"});
    Notification.requestPermission = async () => (localStorage.permission = "granted");
    PushManager.prototype.getSubscription = async () => (localStorage.siteKey ? made() : null);
    PushManager.prototype.subscribe = async asked => ((localStorage.siteKey = asked.applicationServerKey), made());
}"""
PUSH_AND_TAP = """async message => {
    const seen = {};
    const fire = (event, more) => new Promise(done => dispatchEvent(Object.assign(event, more, {waitUntil: done})));
    registration.showNotification = async (title, options) => Object.assign(seen, options, {title});
    navigator.setAppBadge = async count => (seen.count = count);
    clients.openWindow = async address => (seen.opened = address);
    await fire(new PushEvent("push", {data: JSON.stringify(message)}));
    await fire(new Event("notificationclick"), {notification: {data: seen.data, close() {}}});
    return seen;
}"""


@pytest.fixture(autouse=True)
def _nobody_is_waiting(served):
    """Other tests leave seeks on the site that they share with these."""
    with served[1].transaction() as connection:
        connection.execute(tables.seeks.delete())


@pytest.mark.long
def test_a_player_is_called_from_a_match_with_the_computer_and_after_a_no_show(new_visitor):
    rose, fern, ash = (new_visitor() for _ in range(3))
    rose.page.goto("/")
    rose.button("Play someone").click()
    expect(rose.page.get_by_text("Nobody else is waiting.")).to_be_visible()
    rose.page.get_by_role("link", name="Play the computer").click()
    rose.button("Play").click()
    rose.wait_for_seq(1)
    withdrawn = seeks.ask(fern.visit, "live", "Fern").match_id
    expect(rose.page.get_by_text("Fern is ready to play you.")).to_be_visible()
    rose.page.get_by_role("link", name="Go to your table").click()
    rose.wait_for_seq(1)
    expect(rose.page).to_have_url(re.compile(withdrawn))
    play.move(fern.visit, withdrawn, "resign", 0)
    rose.page.get_by_role("link", name="Keep looking").click()
    expect(rose.page.get_by_text("back at the front of the queue")).to_be_visible()
    ash.page.goto("/")
    ash.button("Play someone").click()
    for person in (rose, ash):
        person.wait_for_seq(2)
    assert play.current(rose.visit).position is not None


def tap_in_selenium(window, view):
    window.find(f'#table[data-seq="{view.seq}"]')
    action, card = PLAYER(view.position) if not view.showdown else (None, None)
    if action in (Action.DISCARD, Action.KNOCK):
        window.find(f"#c{card}").click()
    window.find(CONTROLS.get(action, "#knock") if action else "#next").send_keys(Keys.ENTER)
    window.wait(f'document.getElementById("table")?.dataset.seq > {view.seq}')


@pytest.mark.long
def test_webkit_and_chromium_are_paired_and_play_a_match_while_one_falls_asleep(visitor, served):
    with open_window("webkit", *served) as window:
        window.goto("/")
        window.find('#play-someone [value="slow"]').send_keys(Keys.ENTER)
        window.wait_for_text("Looking for an opponent")
        visitor.page.goto("/")
        visitor.button("Play over days").click()
        visitor.wait_for_seq(2)
        visitor.match_id, device, slept = (
            visitor.page.url.rpartition("/")[2],
            visitor.context.new_cdp_session(visitor.page),
            False,
        )
        with served[1].transaction() as connection:  # a match to 100 can take hundreds of moves
            connection.execute(update(tables.matches).filter_by(id=visitor.match_id).values(target=25))
        while (view := visitor.view).phase != "over":
            if not view.waiting:
                visitor.wait_for_seq(view.seq)
                visitor.play_move()
                continue
            if sleeps := not slept and view.seq > 2:
                visitor.context.set_offline(True)
                device.send("Page.setWebLifecycleState", {"state": "frozen"})
            while (theirs := play.get(window.visit, view.id)).phase != "over" and not theirs.waiting:
                tap_in_selenium(window, theirs)
            if sleeps:
                device.send("Page.setWebLifecycleState", {"state": "active"})
                visitor.context.set_offline(False)
                slept = True
        assert not view.resigned
        own, other = view.result.verdict.scores
        expect(visitor.page.locator("#match-score")).to_contain_text(f"{own}–{other}")
        window.wait_for_text(f"{other}–{own}", "#match-score")
        assert slept or view.seq <= 6  # the deal is random, and a knock on the first turn can end the match


@pytest.mark.long
def test_notifications_are_offered_on_waiting_lead_to_the_table_and_can_be_turned_off(chromium, tmp_path, sqlite_url):
    with (
        PushService() as service,
        Server(sqlite_url, tmp_path / "log", push_origins=service.origin) as server,
        closing(Site.open(Settings(database_url=sqlite_url))) as site,
        closing(Visitor(chromium, server, site, (390, 844))) as rose,
        device_on(server) as fern,
    ):
        browser = Subscriber(service)
        rose.context.add_init_script(f"({STAND_IN_FOR_THE_PUSH_SERVICE})({json.dumps(browser.subscription)})")
        with rose.context.expect_event("serviceworker") as worker:
            rose.page.goto("/")
        expect(rose.button("Turn on notifications")).to_have_count(0)
        rose.button("Play over days").click()
        rose.button("Turn on notifications").click()
        expect(rose.page.get_by_text("Notifications are on.")).to_be_visible()
        rose.page.goto("/notifications")
        table = f"/play/{seek(fern, 'slow', name='Fern')['match']}"
        wait_for(lambda: browser.requests)
        shown = worker.value.evaluate(PUSH_AND_TAP, browser.messages[0])
        assert (shown["body"], shown["count"], shown["opened"]) == ("Your match with Fern can begin.", 1, table)
        with rose.page.expect_response("**/api/push/subscriptions") as ended:
            rose.button("Turn off notifications").click()
        expect(rose.page.get_by_text("Notifications are off in this browser.")).to_be_visible()
        assert (ended.value.status, rose.errors) == (204, [])
