from fastapi.testclient import TestClient

from tests.players import plant, win


def test_win_take_a_name_see_the_board_and_restore_elsewhere(app, client, site):
    result = win(client, site, "medium")["result"]
    assert (result["winner"], result["ranked"], result["bot_check"]) == ("player", True, "passed")
    points = result["totals"][0] * 2
    assert result["points"] == points

    key = plant(client, "Rose Arbour")
    row = {"rank": 1, "name": "Rose Arbour", "points": points, "wins": 1}
    assert client.get("/api/leaderboard").json() == {"rows": [row], "you": row, "total": 1}

    other = TestClient(app)
    assert other.post("/api/garden/restore", json={"key": key}).json() == {"name": "Rose Arbour", "points": points}
    assert other.get("/api/leaderboard?level=medium&period=day").json()["you"] == row
    assert other.get("/api/me").json()["record"]["medium"] == {"wins": 0, "losses": 0}
    assert client.get("/api/me").json()["record"]["medium"] == {"wins": 1, "losses": 0}
