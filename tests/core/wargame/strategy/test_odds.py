"""The bots' cache of combat odds."""

import gc
import weakref
from random import Random

from byzantium_core import bots, wargame
from byzantium_core.wargame._strategy.odds import odds_cache

from ..manual_game import ManualGame


def test_the_cached_odds_do_not_keep_their_edition_in_memory():
    odds_cache.cache_clear()
    game = ManualGame(byzantine="syria:FF*", muslim="syria:M").operate("byzantine_1")
    view = wargame.view(game.state, "byzantine")
    bots.make("greedy")(view, wargame.legal_actions(game.state), Random(0))
    edition, tables = weakref.ref(view.edition), view.edition.tables
    del game, view
    # The last assessment holds its position until the next one is made.
    bots.choose(wargame.new_game(wargame.SEATS, seed=1), bots.make("greedy"), Random(0))
    gc.collect()
    assert odds_cache(tables)
    assert edition() is None
