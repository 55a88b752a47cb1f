"""The replay, trying again, and the check of the deal."""

import re

import pytest
from playwright.sync_api import expect

from app.services import logs, matches, reviews
from engine.cards import CODES
from engine.deal import commitment
from engine.hand import Seat
from engine.moves import Action
from engine.replay import steps, verify


def test_stepping_keeps_the_address_and_hides_the_bots_cards_until_asked(visitor, new_visitor):
    visitor.sit("won")
    page = visitor.page
    page.get_by_role("link", name="Replay").click()
    expect(page.get_by_text("Move 0 of")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    visitor.button("Back a move").click()
    expect(page).to_have_url(re.compile(r"hand=1&move=2$"))
    visitor.button("On a hand").click()
    expect(page).to_have_url(re.compile(r"hand=2&move=0$"))
    expect(page.get_by_role("group", name="Easy’s hand")).to_have_count(0)
    visitor.button("Bot’s cards").click()
    expect(page.get_by_role("group", name="Easy’s hand").get_by_role("img")).to_have_count(10)
    expect(page).to_have_url(re.compile(r"bot=1$"))

    friend = new_visitor()
    friend.page.goto(page.url)
    assert friend.page.locator(".frame").aria_snapshot() == page.locator(".frame").aria_snapshot()
    friend.page.clock.install()
    friend.button("Autoplay").click()
    for move in (1, 2):
        friend.page.clock.run_for(3000)
        expect(friend.page).to_have_url(re.compile(f"hand=2&move={move}&"))


def test_a_downloaded_log_can_be_uploaded_and_viewed(visitor, tmp_path):
    visitor.sit("won")
    visitor.page.goto(f"/matches/{visitor.match_id}/review")
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="Download the log").click()
    text = download.value.path().read_text()
    assert verify(text).valid

    saved = tmp_path / "saved.json"
    saved.write_text(text.replace(visitor.match_id, "elsewhere"), encoding="utf-16")
    visitor.page.goto("/check")
    visitor.page.get_by_label("Choose a log file").set_input_files(saved)
    visitor.button("Check the log").click()
    expect(visitor.page.get_by_role("heading", name="Valid, and unranked")).to_be_visible()
    visitor.page.get_by_role("link", name="Step through it").click()
    visitor.button("On a move").click()
    expect(visitor.page.get_by_text(re.compile(r"Move 1 of \d+ · Unranked"))).to_be_visible()


def test_trying_again_compares_before_it_shows_the_answer(visitor):
    visitor.sit("lost")
    result, log = visitor.view.result, logs.finished_log(visitor.visit.site, visitor.match_id)
    decisions = reviews.work_out(visitor.visit, visitor.match_id).decisions
    throws = [found for found in decisions if found.played.action is found.best.action is Action.DISCARD]
    slip = max(throws, key=lambda found: found.loss)
    before = next(s.before for s in steps(log) if (s.after.hand_number, s.number) == (slip.hand, slip.move))

    page = visitor.page
    page.goto(f"/matches/{visitor.match_id}/try/{slip.hand}/{slip.move}")
    assert sum(1 << card for card in visitor.hand()) == before.hand.held[Seat.PLAYER]
    expect(visitor.button("Answer")).to_be_disabled()
    visitor.card(slip.played.card).dblclick()
    expect(page.locator("#news")).to_contain_text(f"give up about {slip.loss:.1f} points. It is what you played.")
    expect(page.locator(".hinted")).to_have_count(0)
    visitor.button("Answer").click()
    expect(page.locator("#hand .hinted")).to_have_id(f"c{slip.best.card}")
    visitor.card(slip.best.card).dblclick()
    expect(page.locator("#news")).to_contain_text("That is Expert’s move too")
    assert visitor.view.result == result


@pytest.fixture
def fair_page(visitor):
    """The address of the check for a short match, which this browser has cut and moved in."""
    visitor.tap_play()
    visitor.button("Take").click()
    visitor.wait_for_seq(2)
    matches.move(visitor.visit, visitor.match_id, "resign", visitor.view.seq)
    return f"/matches/{visitor.match_id}/fair"


def findings(visitor, address):
    visitor.page.goto(address)
    expect(visitor.page.locator("#checks li")).to_have_count(4)
    return visitor.page.locator("#checks li").evaluate_all("items => items.map(item => item.className)")


def test_a_true_deal_passes_and_says_what_another_browser_cannot_check(visitor, new_visitor, fair_page):
    assert findings(visitor, fair_page) == ["passed"] * 4
    expect(visitor.page.locator("#finding")).to_contain_text("The deal was fair")

    elsewhere = new_visitor()
    assert findings(elsewhere, fair_page) == ["partial", "partial", "passed", "partial"]
    expect(elsewhere.page.locator("#finding")).to_contain_text("Not everything could be checked")

    visitor.page.add_init_script("delete Crypto.prototype.subtle")
    assert findings(visitor, fair_page) == ["partial", "passed", "partial", "partial"]
    expect(visitor.page.locator("#checks")).to_contain_text("secure (https) page")


def test_a_tampered_answer_is_shown_loudly(visitor, fair_page):
    log = logs.finished_log(visitor.visit.site, visitor.match_id)
    seed, cut, deck = log.terms.seed, log.terms.cut, next(steps(log)).after.hand.deck
    other_seed = "f" * 64

    def tampered(pattern, swaps):
        def alter(route):
            text = route.fetch().text()
            assert all(old in text for old in swaps)
            for old, new in swaps.items():
                text = text.replace(old, new)
            route.fulfill(body=text, content_type="text/html; charset=utf-8")

        visitor.page.route(pattern, alter, times=1)
        found = findings(visitor, fair_page)
        expect(visitor.page.get_by_role("alert").filter(has_text="does NOT check out")).to_be_visible()
        return found

    assert tampered("**/fair", {seed: other_seed})[0] == "failed"
    assert tampered("**/fair", {seed: other_seed, commitment(seed): commitment(other_seed)})[0] == "failed"
    assert tampered("**/fair", {cut: "chosen"})[:2] == ["passed", "failed"]
    stacked = {f'data-dealt="{CODES[deck[40]]}"': f'data-dealt="{CODES[deck[41]]}"'}
    assert tampered(re.compile(r"hand=1"), stacked) == ["passed", "passed", "failed", "passed"]


def test_the_cards_seen_in_play_are_traced_through_a_showdown_and_the_next_deal(visitor):
    visitor.sit("layoffs")
    visitor.play_move()
    visitor.play_move()
    matches.move(visitor.visit, visitor.match_id, "resign", visitor.view.seq)
    assert findings(visitor, f"/matches/{visitor.match_id}/fair") == ["partial", "partial", "passed", "passed"]


@pytest.mark.parametrize(("moment", "after"), [("draw", 'id="hand"'), ("draw", 'id="pile"'), ("knock", "laydown")])
def test_a_server_that_showed_a_card_from_nowhere_is_caught(visitor, moment, after):
    def swap_cards(route):
        start, marker, rest = route.fetch().text().partition(after)
        shown = re.sub(
            r'data-card="(..)"', lambda found: f'data-card="{CODES[CODES.index(found[1]) - 1]}"', rest, count=2
        )
        route.fulfill(body=start + marker + shown, content_type="text/html; charset=utf-8")

    visitor.page.route("**/play/*", swap_cards, times=1)
    visitor.sit(moment)
    matches.move(visitor.visit, visitor.match_id, "resign", visitor.view.seq)
    assert findings(visitor, f"/matches/{visitor.match_id}/fair")[3] == "failed"
