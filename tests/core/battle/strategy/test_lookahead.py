import gc
import weakref

from byzantium_core.battle._model.track import Track
from byzantium_core.battle._strategy.lookahead import tile_values

from ..table import BOARD


def test_the_cached_values_do_not_keep_a_board_alive():
    track = Track(BOARD.tiles, BOARD.roads)
    values = tile_values(track, 0.5, {"athens": 1.0})
    assert tile_values(track, 0.5, {"athens": 1.0}) is values
    reference = weakref.ref(track)
    del track
    gc.collect()
    assert reference() is None


def test_old_values_are_dropped_from_the_cache():
    track = Track(BOARD.tiles, BOARD.roads)
    oldest = tile_values(track, 0.0, {"athens": 1.0})
    for card in range(1, 100):
        tile_values(track, card, {})
    again = tile_values(track, 0.0, {"athens": 1.0})
    assert again == oldest
    assert again is not oldest
