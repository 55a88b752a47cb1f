"""Two browsers that share nothing, at one table."""

import re

import pytest
from playwright.sync_api import expect

from app.services.friends import invites
from app.services.matches import play
from engine.moves import DISCARDS
from tests.browser.gestures import hold_the_next, hold_the_next_move
from tests.browser.test_fit_and_reach import MISFITS
from tests.friends import leave

TWO_PAGES_MS = 60_000
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTE_WHAT_IS_HEARD = """window.EventSource = class extends EventSource {
    constructor(path) {
        super(path);
        this.addEventListener("message", ({data}) => (window.heard = JSON.parse(data).seq));
    }
}"""
FAIL_TO_UNPACK = """() => {
    window.DecompressionStream = class extends DecompressionStream { constructor() { super("gzip"); } };
}"""
WRONG_DATE_AND_COUNTED_STREAMS = """{
    const now = Date.now;
    Date.now = () => now() + 5e9;
    window.streams = [];
    window.EventSource = class extends EventSource {
        constructor(path) { super(path); streams.push(this); }
    };
}"""
GAINING_TIME = """{
    // The server's clocks stand still in an outage. To the page, that is as if its own had jumped ahead.
    let gained = 0;
    const [page, wall, every] = [performance.now.bind(performance), Date.now, setInterval];
    performance.now = () => page() + gained;
    Date.now = () => wall() + gained;
    window.gain = (ms) => (gained += ms);
    window.setInterval = (work, ms) => ms < 3000 && every(work, ms); // no asking after a silence
}"""


def meet(rose, fern, target="1 hand", clock="No clock"):
    rose.page.goto("/")
    rose.page.get_by_role("link", name="Play a friend").click()
    rose.page.get_by_label("Your name").fill("Rose")
    rose.page.get_by_role("combobox", name="Play to").select_option(label=target)
    rose.page.get_by_role("combobox", name="Clock").select_option(label=clock)
    rose.button("Get the link").click()
    link = rose.page.get_by_label("Invite link").input_value()
    rose.match_id = fern.match_id = rose.page.url.rpartition("/")[2]
    fern.page.goto(link)
    expect(fern.page.get_by_role("heading", level=1)).to_have_text("Rose invites you to Gin Rummy")
    fern.page.get_by_label("Your name").fill("Fern")
    fern.button("Join").click()
    for person in (rose, fern):
        expect(person.page.locator("#table")).to_have_attribute("data-seq", "3", timeout=TWO_PAGES_MS)


def play_until(people, phase):
    while people[0].view.phase != phase:
        mover = next(person for person in people if not person.view.waiting)
        mover.play_move(lambda control: control.dispatch_event("click"))
        for person in people:
            person.wait_for_seq(mover.view.seq)


@pytest.mark.long
def test_a_whole_match_from_the_link_to_the_rematch(new_visitor):
    people = rose, fern = new_visitor(), new_visitor()
    meet(rose, fern)
    expect(rose.page.locator("#seat").get_by_text("Here")).to_be_visible()
    expect(fern.page.get_by_text("Rose’s turn", exact=True)).to_be_visible()
    rose.button("Pass").click()
    expect(fern.page.locator("#news")).to_contain_text("Rose passed.")
    play_until(people, "over")
    winner, loser = sorted(people, key=lambda person: person.view.result.verdict.winner)
    expect(winner.page.locator("#outcome")).to_have_text("You win!")
    expect(loser.page.locator("#outcome")).to_have_text(f"{loser.view.opponent} wins")
    expect(winner.page.get_by_label("Between you")).to_contain_text(f"you 1, {winner.view.opponent} 0")

    for person in people:
        tab = person.new_tab()
        tab.goto(f"/matches/{person.match_id}/fair")
        expect(tab.locator("#finding")).to_contain_text("The deal was fair. Your own browser")
        tab.close()

    tab = rose.new_tab()
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto(f"/matches/{rose.match_id}")
    assert tab.evaluate(MISFITS) == []
    tab.goto("/")
    expect(tab.get_by_text("New to Gin Rummy")).to_have_count(0)
    tab.close()

    rose.button("Rematch").click()
    expect(fern.page.get_by_label("Between you")).to_contain_text("Rose wants a rematch")
    fern.button("Rematch").click()
    expect(fern.button("Pass")).to_be_visible(timeout=TWO_PAGES_MS)
    expect(rose.page.get_by_text("Fern’s turn", exact=True)).to_be_visible(timeout=TWO_PAGES_MS)


@pytest.mark.long
def test_news_that_overtakes_an_answer_is_fetched_only_if_it_is_newer(new_visitor):
    rose, fern = new_visitor(), new_visitor()
    rose.context.add_init_script(NOTE_WHAT_IS_HEARD)
    meet(rose, fern)
    fetched = set()
    rose.page.on("request", lambda request: "seen=" in request.url and fetched.add(request.url.rpartition("=")[2]))

    def answer_after_the_news(control, seq, meanwhile=lambda: None):
        held = hold_the_next_move(rose.page)
        rose.button(control).click()
        route = held()
        response = route.fetch()
        meanwhile()
        rose.page.wait_for_function("seq => window.heard >= seq", arg=seq)
        route.fulfill(response=response)
        rose.wait_for_seq(seq)
        expect(rose.page.locator("body.waiting")).to_have_count(0)

    answer_after_the_news("Pass", 5, fern.button("Pass").click)
    answer_after_the_news("Stock", 6)
    assert fetched == {"4"}


def test_a_friends_move_needs_no_request_and_waits_for_a_finger_to_lift(visitor):
    friend = visitor.visit._replace(device=f"friend of {visitor.visit.device}"[:32])
    made = invites.create(friend)
    invites.accept(visitor.visit, made.invite, "Fern")

    def move(who, text):
        return play.move(who, made.id, text, play.get(who, made.id).seq)

    for who, text in ((friend, "cut 1"), (visitor.visit, "cut 2"), (friend, "pass"), (visitor.visit, "pass")):
        move(who, text)
    page, fetched = visitor.page, []
    visitor.context.add_init_script(NOTE_WHAT_IS_HEARD)
    # The page also asks about the other person now and then, and could learn of a move that way first.
    page.route("**/company", lambda route: route.abort())
    page.goto(f"/play/{made.id}")
    page.wait_for_function("() => window.heard === 5")
    page.on("request", lambda request: "seen=" in request.url and fetched.append(request.url))

    drawn = move(friend, "draw").drawn
    expect(page.locator("#news")).to_contain_text("is choosing a card to discard")
    page.locator("#hand .slot").last.hover()
    page.mouse.down()
    move(friend, str(DISCARDS[drawn]))
    page.wait_for_function("() => window.heard === 7")
    page.wait_for_timeout(300)  # time enough to unpack the table and show it, if nothing held it back
    assert page.locator("#table").get_attribute("data-seq") == "6"
    page.mouse.up()
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
    assert fetched == []

    move(visitor.visit, str(DISCARDS[move(visitor.visit, "draw").drawn]))
    visitor.wait_for_seq(9)
    page.evaluate(FAIL_TO_UNPACK)
    move(friend, "draw")
    visitor.wait_for_seq(10)
    assert fetched[-1].endswith("seen=9")


@pytest.mark.long
def test_a_clock_that_has_run_on_through_an_outage_is_put_back_at_a_friends_move(new_visitor):
    rose, fern = new_visitor(), new_visitor()
    fern.context.add_init_script(GAINING_TIME)
    meet(rose, fern, clock="2 minutes a turn")
    expect(fern.page.locator("#seat").get_by_text("Here")).to_be_visible()
    fern.page.evaluate("gain(300_000)")
    rose.button("Pass").click()
    expect(fern.page.locator("#clocks .what + .running")).to_have_text(re.compile(r"You 1[12]:\d\d"))


def test_a_press_goes_through_though_news_replaces_its_button_on_the_way(visitor):
    friend = visitor.visit._replace(device=f"friend of {visitor.visit.device}"[:32])
    made = invites.create(friend)
    invites.accept(visitor.visit, made.invite, "Fern")
    for who, move in ((friend, "cut 1"), (visitor.visit, "cut 2"), (friend, "resign")):
        play.move(who, made.id, move, play.get(who, made.id).seq)
    page = visitor.page
    page.goto(f"/play/{made.id}")
    held = hold_the_next(page, "**/ping")
    visitor.button("Rematch").click()
    ping, offer = held(), invites.rematch(friend, made.id)
    expect(page.get_by_label("Between you")).to_contain_text("wants a rematch")
    ping.continue_()
    expect(page).to_have_url(re.compile(offer.id))


@pytest.mark.long
def test_phrases_a_hidden_tab_and_a_restart(new_visitor, served):
    rose, fern = new_visitor(), new_visitor()
    meet(rose, fern, "100 points")
    rose.button("Talk").click()
    rose.button("Good luck").click()
    expect(fern.page.locator("#said")).to_have_text("Rose: Good luck")

    rose.button("Talk").click()
    rose.page.get_by_label("Mute Fern").check()
    rose.button("Close").click()
    fern.button("Talk").click()
    fern.button("Hello!").click()
    expect(fern.page.locator("#said")).to_have_text("You: Hello!")
    fern.page.evaluate(HIDE, True)
    expect(rose.page.locator("#seat").get_by_text("Away")).to_be_visible()
    assert "Hello" not in rose.page.locator("#said").text_content()
    rose.button("Pass").click()  # the deal is random, and a whole turn might end the hand
    rose.wait_for_seq(4)
    expect(fern.page).to_have_title(re.compile("^Your turn"))
    fern.page.evaluate(HIDE, False)
    fern.wait_for_seq(rose.view.seq)
    expect(fern.page).to_have_title(re.compile("^You and Rose"))

    server, _ = served
    second_tab = rose.new_tab()
    second_tab.goto(rose.page.url)
    server.kill()
    server.start()
    fern.play_move()
    rose.wait_for_seq(fern.view.seq)
    expect(second_tab.locator("#table")).to_have_attribute("data-seq", str(fern.view.seq))


@pytest.mark.long
def test_a_clock_talk_an_onlooker_and_a_rematch_that_is_declined(new_visitor, served):
    people = rose, fern = new_visitor((360, 640)), new_visitor()
    rose.context.add_init_script(WRONG_DATE_AND_COUNTED_STREAMS)
    meet(rose, fern, clock="2 minutes a turn")
    onlooker = new_visitor().page
    onlooker.goto(f"/watch/{rose.match_id}")
    own_clock = rose.page.locator("#clocks .clock").first
    expect(own_clock).to_have_text(re.compile(r"You 1[012]:\d\d"))
    assert rose.page.evaluate("streams.filter(stream => stream.readyState !== EventSource.CLOSED).length") == 1

    for person in people:
        person.button("Talk").click()
    rose.page.get_by_label("Your message").fill("Half typed")
    fern.page.get_by_label("Your message").fill("<b>Tea?</b>")
    fern.button("Send").click()
    expect(rose.page.locator("#talk-lines")).to_have_text("Fern: <b>Tea?</b>")
    expect(rose.page.get_by_label("Your message")).to_have_value("Half typed")
    for person in people:
        person.button("Close").click()
    for person in people:
        person.button("Pass").click()
    expect(onlooker.locator("#watched")).to_contain_text("Fern passed. It is Rose’s turn.")

    rose.page.evaluate(HIDE, True)  # asleep, while nearly all her time goes
    leave(served[1], rose.match_id, 14)
    rose.page.evaluate(HIDE, False)
    expect(own_clock).to_have_class(re.compile("nearly-out"))
    expect(rose.page.locator("#live")).to_contain_text("left.")
    leave(served[1], rose.match_id, 0)
    expect(rose.page.locator("#outcome")).to_have_text("You ran out of time")
    expect(onlooker.locator("#watched")).to_contain_text("Fern wins, because Rose ran out of time")

    rose.page.evaluate(HIDE, True)
    fern.page.get_by_role("link", name="Rematch with other rules").click()
    fern.page.get_by_role("combobox", name="Clock").select_option(label="No clock")
    fern.button("Ask for a rematch").click()
    expect(rose.page).to_have_title(re.compile("^Fern wants a rematch"))
    rose.page.evaluate(HIDE, False)
    expect(rose.page.get_by_label("Between you")).to_contain_text("There is no clock.")
    rose.button("No, thanks").click()
    expect(fern.page.get_by_role("heading", level=1)).to_have_text("Rose said no to this match")


@pytest.mark.long
def test_a_hidden_invite_calls_and_clear_answers_in_its_dialog(new_visitor):
    rose, fern = new_visitor(), new_visitor()
    invited = invites.create(rose.visit, name="Rose")
    rose.match_id = fern.match_id = invited.id
    rose.page.goto(f"/play/{invited.id}")
    rose.page.evaluate(HIDE, True)
    invites.accept(fern.visit, invited.invite, "Fern")
    expect(rose.page).to_have_title(re.compile("^Fern has joined"))
    rose.page.evaluate(HIDE, False)
    fern.page.goto(f"/play/{invited.id}")
    fern.wait_for_seq(3)

    fern.button("Menu").click()
    fern.button("Clear from my lobby").click()
    rose.button("Pass").click()
    fern.wait_for_seq(4)
    fern.button("Yes, clear it").click()
    expect(fern.page.get_by_role("dialog")).to_contain_text("Rose is now waiting for you")
    rose.page.goto("/")
    rose.button("Clear").click()
    rose.button("Yes, clear it").click()
    expect(rose.page.locator("#under-way")).to_be_hidden()
    play.move(fern.visit, invited.id, "resign", 4)
    expect(rose.page.locator("#under-way")).to_contain_text("You won, because Fern resigned.")


def lobby_with_waiting_matches(visitor, *friends):
    """One against the computer, and one for each friend. Gives the height at which the bar at the bottom begins."""
    visitor.sit("draw")
    for name in friends:
        invite = invites.create(visitor.visit, "standard", 100, None).invite
        invites.accept(visitor.visit._replace(device=name), invite, name)
    visitor.page.goto("/")
    return visitor.page.locator(".tabbar").bounding_box()["y"]


def test_three_waiting_matches_leave_play_on_a_small_phones_first_screen(new_visitor):
    visitor = new_visitor((360, 640))
    floor = lobby_with_waiting_matches(visitor, "Ben", "Grandma Josephine")
    level, start = visitor.page.get_by_role("radio", name="Easy").bounding_box(), visitor.button("Play").bounding_box()
    assert level["y"] + level["height"] <= start["y"] <= floor - start["height"]


def test_many_waiting_friends_leave_the_levels_on_the_first_screen(visitor):
    page = visitor.page
    floor = lobby_with_waiting_matches(visitor, "Ben", "Grandma Josephine", "Li", "Zoë", "Sam")
    box = page.get_by_role("radio", name="Easy").bounding_box()
    assert box["y"] + box["height"] <= floor
    page.get_by_text("2 more matches. 2 are waiting for you.").click()
    expect(page.locator("#under-way").get_by_role("link", name="Continue")).to_have_count(5)
