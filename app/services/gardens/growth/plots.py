"""What has grown for a player, with a garden name or without."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import exists, select

from app.db.connections import one_statement
from app.db.tables import tournament_wins
from app.services.gardens.growth import earlier, history
from app.services.gardens.growth.earlier import Deed, Earlier, deed_after
from app.services.gardens.growth.history import Outing, Owner
from app.services.gardens.growth.rarities import LAUREL, RARITIES, Rarity
from app.services.learning import progress
from app.services.players.identity import Player, player_of, player_of_garden
from app.site import Site, Visit
from engine.bots import LEVELS

LAWN = "wild"
"""Where wins go that have no bed: those over a friend, and in the daily deal."""
FLOWERS = {"easy": "daisy", "medium": "tulip", "hard": "poppy", "expert": "rose", LAWN: "wildflower"}
MOST_FLOWERS = 24
"""On show in one bed."""
MOST_READ = 100
"""When more than this many matches have to be read, what all but the latest few grew is kept."""
_LEFT_TO_READ = 20


class Bed(NamedTuple):
    wins: int
    losses: int
    latest: Sequence[Outing]
    """The wins on show, oldest first."""


class Plant(NamedTuple):
    rarity: Rarity
    reached: int
    brought_by: Outing | None = None

    @property
    def grown(self) -> bool:
        return self.reached >= self.rarity.needs


class Sprouted(NamedTuple):
    """What one match brought up."""

    bed: str
    flower: Outing | None
    seedling: bool
    plants: list[Plant]


class GardenPlot(NamedTuple):
    seed: str
    """Settles the lie of the land. It is the first match, so a device's plot stays as it is when it is given a name."""
    beds: dict[str, Bed]
    plants: list[Plant]
    matches: Sequence[Outing]
    """Of a long record, only the latest."""
    left_out: int = 0

    @property
    def played(self) -> int:
        return self.left_out + len(self.matches)

    @property
    def full_grown(self) -> bool:
        return self.played == history.MOST_MATCHES

    @property
    def grown(self) -> list[Plant]:
        return [plant for plant in self.plants if plant.grown]

    @property
    def to_come(self) -> list[Plant]:
        """Those that are at least half way, and then the easiest."""
        waiting = (plant for plant in self.plants if not plant.grown and not (self.full_grown and plant.rarity.measure))
        return sorted(waiting, key=lambda plant: plant.reached * 2 < plant.rarity.needs)

    @property
    def newest(self) -> Sprouted | None:
        return self.after(self.matches[-1].match_id) if self.matches and not self.full_grown else None

    def after(self, match_id: str) -> Sprouted | None:
        """None if the match is no part of this plot."""
        # Two devices of one garden can play each other, and then the win is the one to show.
        sides = [match for match in self.matches if match.match_id == match_id]
        if not sides:
            return None
        match = max(sides, key=lambda side: side.won)
        name = _bed_of(match)
        bed = self.beds[name]
        seedling = name != LAWN and _leaves_seedling(match) and bed.wins + bed.losses <= MOST_FLOWERS
        plants = [plant for plant in reversed(self.plants) if plant.brought_by in sides]
        return Sprouted(name, match if match.won else None, seedling, plants)


class News(NamedTuple):
    """What a match's result says of the garden."""

    sprouted: Sprouted
    to_come: list[Plant] | None
    """None if the record is too long to read just now. Then only a win's flower is known."""


def own(visit: Visit) -> GardenPlot:
    with visit.site.transaction() as connection:
        player = player_of(connection, visit.device)
    return _of_player(visit.site, player.id if player else 0, player.garden.id if player and player.garden else None)


def of_garden(site: Site, garden_id: int) -> GardenPlot:
    with site.transaction() as connection:
        player = player_of_garden(connection, garden_id)
    return _of_player(site, player.id if player else 0, garden_id)


def _of_player(site: Site, player_id: int, garden_id: int | None) -> GardenPlot:
    owner = Owner("player_id", player_id)
    with site.transaction() as connection:
        if before := earlier.load(connection, player_id, site.now()):
            matches = history.read_after(connection, owner, before.last.ended_at, before.matches)
        else:
            matches = history.read(connection, owner)
        lessons = len(progress.finished_lessons(connection, player_id=player_id))
        crowned = connection.scalar(select(exists().where(tournament_wins.c.garden_id == (garden_id or 0))))
    if len(matches) > MOST_READ and (settled := _settled(before, matches)):
        before, matches = summed_up(before, settled, site.now()), matches[len(settled) :]
        with site.transaction() as connection:
            earlier.save(connection, player_id, before)
    plot = grow(matches, lessons, f"garden {garden_id}" if garden_id else "unnamed", before)
    return plot._replace(plants=[*plot.plants, Plant(LAUREL, 1)]) if crowned else plot


def _settled(before: Earlier | None, matches: list[Outing]) -> list[Outing]:
    """Those that no match which is still being stored can come before."""
    if (before.matches if before else 0) + len(matches) == history.MOST_MATCHES:
        return matches
    return [match for match in matches if match.ended_at < matches[-_LEFT_TO_READ].ended_at]


def summed_up(before: Earlier | None, matches: Sequence[Outing], now: datetime) -> Earlier:
    """There must be at least one match."""
    plot, good_until = grow(matches, 0, "", before), before.good_until if before else None
    if good_until is None and any(match.mistakes is None for match in matches):
        good_until = now + earlier.REVIEW_WAIT
    beds = {name: (bed.wins, bed.losses, tuple(bed.latest)) for name, bed in plot.beds.items()}
    deeds = {rarity.key: deed_after(rarity, _deed(before, rarity), matches) for rarity in RARITIES}
    return Earlier(plot.played, plot.seed, matches[-1], beds, deeds, good_until)


def news_of(visit: Visit, match_id: str) -> News | None:
    """Quick, however long the record. None if the match is no part of the visitor's plot."""
    with visit.site.transaction() as connection, one_statement(connection):
        player = player_of(connection, visit.device) or Player(0, None)
        owner = Owner("garden_id", player.garden.id) if player.garden else Owner("player_id", player.id)
        if matches := history.read_if_short(connection, owner):
            plot = grow(matches, len(progress.finished_lessons(connection, player_id=player.id)), "")
            sprouted = plot.after(match_id)
            return News(sprouted, plot.to_come) if sprouted else None
        won = next((side for side in history.read_match(connection, owner, match_id) if side.won), None)
    return News(Sprouted(_bed_of(won), won, seedling=False, plants=[]), None) if won else None


def grow(matches: Sequence[Outing], lessons: int, owner: str, before: Earlier | None = None) -> GardenPlot:
    """`owner` tells one plot from another until it has a match. `before` stands for the matches before these."""
    beds = {}
    for name in FLOWERS:
        played = [match for match in matches if _bed_of(match) == name]
        wins = [match for match in played if match.won]
        won, lost, latest = before.beds[name] if before else (0, 0, ())
        beds[name] = Bed(won + len(wins), lost + sum(map(_leaves_seedling, played)), [*latest, *wins][-MOST_FLOWERS:])
    plants = [_plant(rarity, deed_after(rarity, _deed(before, rarity), matches), lessons) for rarity in RARITIES]
    if before:
        return GardenPlot(before.first_id, beds, plants, [before.last, *matches], before.matches - 1)
    return GardenPlot(matches[0].match_id if matches else owner, beds, plants, matches)


def _deed(before: Earlier | None, rarity: Rarity) -> Deed:
    return before.deeds[rarity.key] if before else Deed()


def _bed_of(match: Outing) -> str:
    return match.level if match.level in LEVELS else LAWN


def _leaves_seedling(match: Outing) -> bool:
    return not match.won and not match.resigned


def _plant(rarity: Rarity, deed: Deed, lessons: int) -> Plant:
    return Plant(rarity, deed.reached, deed.brought_by) if rarity.measure else Plant(rarity, lessons)
