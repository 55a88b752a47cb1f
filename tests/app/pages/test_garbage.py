"""What only a garbage collection can free brings the next one nearer, and each holds up every move on its worker."""

import gc

from fastapi.testclient import TestClient
from jinja2.runtime import Macro

from tests.app.pages.test_practice import begin, end_hand
from tests.friends import play_on, seat_both
from tests.tools import sqlite_only


def macros_in_memory():
    """One that outlives its page is in a cycle with all that the page was given."""
    return sum(type(thing) is Macro for thing in gc.get_objects())


@sqlite_only
def test_no_page_leaves_a_review_for_the_collector(app, site, request):
    rose, fern = people = TestClient(app), TestClient(app)
    match, _ = play_on(people, seat_both(*people, site, target=25))
    address = f"/matches/{match['id']}"
    assert rose.get(f"{address}/both").status_code == 200
    pages = [address + page for page in ("/review", "/both", "?hand=1&move=4", "?hand=1&move=4&analysis=1")]
    practice = end_hand(fern, begin(fern))
    request.addfinalizer(gc.enable)
    gc.disable()
    for page in (*pages, f"/practice/{practice['id']}/review"):
        gc.collect()
        assert fern.get(page).status_code == 200
        left = macros_in_memory()
        gc.collect()
        assert left == macros_in_memory(), page
