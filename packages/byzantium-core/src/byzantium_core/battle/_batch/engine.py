"""Chance, and the loops over many games that Python calls."""

import numpy as np

from . import records as r
from .compiling import compiled, entry_point
from .observing import observe
from .options import decider, list_legal
from .records import Array, Game, SetUp
from .rules import decide, draw, end_game, roll, score

# The random numbers are SplitMix64: a counter that goes up by _GAMMA, and is then scrambled.
_GAMMA = np.uint64(0x9E3779B97F4A7C15)


@compiled
def scramble(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@compiled
def number_below(counter: np.uint64, total: int) -> int:
    """The counter's random number from 0 to `total` - 1, each as likely to within 2**-48."""
    return (int(np.int64(scramble(counter) >> np.uint64(16))) * total) >> 48


@compiled
def random_action(game: Game) -> int:
    game.picks += _GAMMA
    return game.legal[number_below(game.picks, game.legal_count)]


@compiled
def advance(game: Game, set_up: SetUp) -> None:
    """Resolve a pending die or draw, end the game at `max_actions`, and list the legal ids."""
    if game.phase == r.DIE or game.phase == r.DRAW:
        game.dice += _GAMMA
        game.step += 1
        if game.phase == r.DIE:
            roll(game, 1 + number_below(game.dice, 6))
        else:
            number, card = number_below(game.dice, game.cards_left), 0
            while number >= game.deck[card]:
                number -= game.deck[card]
                card += 1
            draw(game, set_up, card)
    if game.decisions >= set_up.rules.max_actions and not game.ending:
        end_game(game, r.LIMIT)
    list_legal(game, set_up)


@compiled
def apply(game: Game, set_up: SetUp, action: int) -> None:
    game.step += 1
    game.decisions += 1
    decide(game, set_up, action)
    advance(game, set_up)


@compiled
def apply_forced(game: Game, set_up: SetUp) -> None:
    while game.legal_count == 1:
        apply(game, set_up, game.legal[0])


@compiled
def begin(games: Array, i: int, start: Game, set_up: SetUp) -> None:
    """Make game `i` a copy of `start`, but for its random numbers, which go on."""
    game = games[i]
    dice, picks = game.dice, game.picks
    games[i] = start
    game.dice, game.picks = dice, picks
    advance(game, set_up)


@compiled
def restart(games: Array, i: int, start: Game, set_up: SetUp, skip_forced: bool) -> None:
    game = games[i]
    dice = game.dice
    begin(games, i, start, set_up)
    if skip_forced:
        apply_forced(game, set_up)
        if game.ending:  # Only a step can report an ending, so offer one, with the same dice.
            game.dice = dice
            begin(games, i, start, set_up)


@compiled
def award(game: Game, set_up: SetUp, prize: int, totals: Array) -> None:
    """Divide `prize` between the winners, and add it to their `totals`."""
    best, winners = -1, 0
    for seat in range(set_up.seats):
        points = score(game, set_up, seat)
        if points > best:
            best, winners = points, 0
        winners += points == best
    for seat in range(set_up.seats):
        totals[seat] += prize * (score(game, set_up, seat) == best) / winners


@entry_point
def restart_all(games: Array, starts: Array, set_ups: Array, skip_forced: bool) -> None:
    for i in range(len(games)):
        restart(games, i, starts[i % len(starts)], set_ups[0], skip_forced)


@entry_point
def first_illegal(games: Array, actions: Array) -> int:
    """The first game whose action is not legal, or -1."""
    for i in range(len(games)):
        game, found = games[i], False
        for place in range(game.legal_count):
            found |= game.legal[place] == actions[i]
        if not found:
            return i
    return -1


@entry_point
def step_all(
    games: Array, starts: Array, set_ups: Array, skip_forced: bool, actions: Array,
    finals: Array, rewards: Array, terminated: Array, truncated: Array,
) -> None:  # fmt: skip
    """Apply a legal action to each game. One that ends is kept in `finals`, and starts again."""
    set_up = set_ups[0]
    for i in range(len(games)):
        game = games[i]
        apply(game, set_up, actions[i])
        if skip_forced:
            apply_forced(game, set_up)
        if not game.ending:
            continue
        if game.ending == r.LIMIT:
            truncated[i] = True
        else:
            terminated[i] = True
            award(game, set_up, set_up.seats, rewards[i])
            for seat in range(set_up.seats):
                rewards[i, seat] = (rewards[i, seat] - 1) / (set_up.seats - 1)
        finals[i] = game
        restart(games, i, starts[i % len(starts)], set_up, skip_forced)


@entry_point
def describe_all(games: Array, set_ups: Array, numbers: Array, masks: Array, actors: Array) -> None:
    """Write each game's observation, mask and actor over zeros. `numbers` may have no columns."""
    set_up = set_ups[0]
    for i in range(len(games)):
        game = games[i]
        actors[i] = decider(game, set_up)
        for place in range(game.legal_count):
            masks[i, game.legal[place]] = True
        if numbers.shape[1]:
            observe(game, set_up, numbers[i])


@entry_point
def pick_all(games: Array, actions: Array) -> None:
    for i in range(len(games)):
        actions[i] = random_action(games[i])


@entry_point
def play_out(
    spare: Array,
    starts: Array,
    set_ups: Array,
    seed: np.uint64,
    first: int,
    stop: int,
    shares: Array,
) -> tuple[int, int]:
    """Play the random games numbered from `first` to before `stop`, in the one record of `spare`.

    Adds their wins to `shares`, and counts their decisions and the games that were cut off.
    """
    game, set_up = spare[0], set_ups[0]
    decisions = cut_off = 0
    for number in range(first, stop):
        game.dice = scramble(seed + np.uint64(number) * _GAMMA)
        game.picks = scramble(game.dice)
        begin(spare, 0, starts[number % len(starts)], set_up)
        while not game.ending:
            apply(game, set_up, random_action(game))
            decisions += 1
        award(game, set_up, 1, shares)
        cut_off += game.ending == r.LIMIT
    return decisions, cut_off
