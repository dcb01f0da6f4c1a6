"""From a view back to a state, with the secrets guessed."""

from collections import Counter
from collections.abc import Callable
from itertools import count
from typing import get_args

import attrs

from ..._base.draft import freeze
from ..._base.errors import InvalidData, require
from ..._base.frozen_map import FrozenMap, put
from ..._play.arguments import require_kind
from ..._play.chance import read_seed, seeded_number, starting_seed
from .._checks.ids import require_known
from .._checks.state import check_state
from .._model.pieces import EVENTS, Marker
from .._model.state import Draft, Ending, PowerState, State
from .._model.view import View
from .._rules.auction import bidders
from .._rules.engine import advance
from .._rules.markers.cup import marker_mix, markers_in_sight
from .view import view

_Guess = Callable[[int], int]


def sample(view: View, seed: str | int | None = None, *, manual_chance: bool = False) -> State:
    """A state that fits a view, with its secrets guessed, so that a bot can try actions out.

    The guesses, dice and draws come from `seed`. Without one, or with `manual_chance`, chance is
    manual. A seeded state never waits on chance, so a pending die or marker is drawn at once.
    """
    require_kind("view", view, View)
    game = _guess_secrets(view, str(view.step) if seed is None else read_seed(seed))
    game.seed = None if seed is None else starting_seed(seed, manual_chance)
    return advance(game, [])


def _guess_secrets(seen: View, seed: str) -> Draft:
    """A draft that fits the view, with hidden hands and sealed bids guessed from `seed`."""
    counter = count()

    def guess(total: int) -> int:
        # A separate stream from the dice, so that later rolls are independent of the guesses.
        return seeded_number(f"{seed}:secrets", next(counter), total)

    game = draft_from_view(seen, *_deal(seen, guess))
    for seat in bidders(game):
        if seat not in game.bids:
            bid = guess(game._power(seat).treasury + 1)
            unfinished = seat == game.stack[0].power
            game.bids = put(game.bids, seat, bid - bid % 100 if unfinished else bid)
    return game


def draft_from_view(
    seen: View, powers: tuple[PowerState, ...], cup: FrozenMap[Marker, int]
) -> Draft:
    """A draft with the view's public fields, these powers and this cup, and no seed."""
    return Draft(
        rules=seen.rules,
        edition=seen.edition,
        scenario=seen.scenario,
        seed=None,
        draws=0,
        step=seen.step,
        decisions=seen.decisions,
        year=seen.year,
        powers=powers,
        forces=seen.forces,
        control=seen.control,
        cities=seen.cities,
        cup=cup,
        stack=seen.stack,
        used=seen.used,
        bids=seen.bids,
        colonies=seen.colonies,
        truces=seen.truces,
        withdrawn=seen.withdrawn,
        capital_holder=seen.capital_holder,
        leadership=seen.leadership,
        vacillating=seen.vacillating,
        purchases=seen.purchases,
        levies=seen.levies,
        tribal_hordes=seen.tribal_hordes,
        activations=seen.activations,
        acted=seen.acted,
        active=seen.active,
        op=seen.op,
        taken=seen.taken,
        left=seen.left,
        combat=seen.combat,
        ending=seen.outcome and seen.outcome.reason,  # type: ignore[arg-type]
    )


def _deal(seen: View, guess: _Guess) -> tuple[tuple[PowerState, ...], FrozenMap[Marker, int]]:
    """Deal the unseen markers into the hidden hands. The rest are the cup."""
    own = Counter([marker for each in seen.powers for marker in each.markers or ()])
    unseen = (
        marker_mix(seen.edition, seen.rules)
        - markers_in_sight(seen.used, seen.leadership, seen.vacillating)
        - own
    )
    holdable = [marker for marker in unseen.elements() if marker not in EVENTS]
    powers = []
    for each in seen.powers:
        hand = each.markers
        if hand is None:
            require(each.hand_size <= len(holdable), "powers", "hold more markers than there are")
            hand = tuple(
                sorted([holdable.pop(guess(len(holdable))) for _ in range(each.hand_size)])
            )
            unseen.subtract(hand)
        powers.append(
            PowerState(each.power, each.seat, each.limited, each.treasury, each.score, hand)
        )
    return tuple(powers), FrozenMap(+unseen)


def check_view(seen: View) -> None:
    """Raise `InvalidData` unless some valid state would give this view."""
    if seen.outcome:
        require_known("reason", seen.outcome.reason, get_args(Ending), "outcome.reason")
    state = freeze(_guess_secrets(seen, ""), State)
    check_state(state)
    again = view(state, seen.seat)
    for field in attrs.fields(View):
        if field.name != "prompt" and getattr(again, field.name) != getattr(seen, field.name):
            raise InvalidData("does not fit the rest of the view", field.name)
