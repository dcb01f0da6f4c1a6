"""The fixed facts that a frontend needs beside a view."""

from collections.abc import Mapping
from typing import Annotated

from attrs import frozen

from ..._base.frozen_map import FrozenMap
from ..._codec.fields import Doc, Id
from ..._codec.saving import load_argument
from ..._play.arguments import require_kind
from ..._play.options import RuleOption, rule_options
from ..._svg.coastline import Coastline, coastline
from ..._svg.landmarks import city_drawing
from ..._svg.palette import SHADES, Shades
from .._model.board import DEFAULT_BOARD, Board
from .._model.options import Rules
from .._model.pieces import CARDS, CHARACTERS, MAX_CARDS, CardInfo, CharacterInfo
from .._model.state import State
from .._model.tiles import MAX_CITIES, MAX_EXITS, MAX_TILES, Tile
from .._model.view import View


@frozen
class Catalogue:
    """The board, pieces and options of Battle for Byzantium."""

    board: Annotated[Board, Doc("In full, even when it is built in.")]
    built_in_boards: tuple[Id, ...]
    cities: Annotated[tuple[Tile, ...], Doc("The city cards.")]
    characters: tuple[CharacterInfo, ...]
    cards: tuple[CardInfo, ...]
    rule_options: tuple[RuleOption, ...]
    limits: Annotated[Mapping[str, int], Doc("The most that a board or a deck may hold.")]
    tile_names: Annotated[
        Mapping[Id, str], Doc("By tile: its name, or words for where it lies, as labels have them.")
    ]
    shades: Shades
    coastline: Coastline
    city_drawings: Annotated[
        Mapping[Id, str],
        Doc(
            "By city: the picture on its card, as a square SVG document. A city with a built-in "
            "one's name or id has that landmark, and any other a plain gate. Empty unless "
            "`drawings` is asked for."
        ),
    ]


def catalogue(
    state: State | View | None = None,
    *,
    drawings: Annotated[bool, Doc("Fill `city_drawings`, at about 3 kB a city.")] = False,
) -> Catalogue:
    """The fixed facts that a frontend needs: the board, characters, cards and rule options.

    The board is that of the state or view, or else the default one. `drawings` adds the picture on
    each city's card.
    """
    if state is None:
        board = Board.built_in(DEFAULT_BOARD)
    else:
        require_kind("state", state, State | View)
        board = state.board
    cities = tuple(board._track.tiles[city] for city in board._track.cities)
    drawn = cities if load_argument("drawings", drawings, bool) else ()
    return Catalogue(
        board=board,
        built_in_boards=Board.built_ins,
        cities=cities,
        characters=tuple(CHARACTERS.values()),
        cards=tuple(CARDS.values()),
        rule_options=rule_options(Rules),
        limits=FrozenMap(
            {"tiles": MAX_TILES, "exits": MAX_EXITS, "cities": MAX_CITIES, "cards": MAX_CARDS}
        ),
        tile_names=FrozenMap(board._track.names),
        shades=SHADES,
        coastline=coastline() if board.backdrop else (),
        city_drawings=FrozenMap(
            {city.id: city_drawing(city.id, city.name, city.landmark) for city in drawn}
        ),
    )
