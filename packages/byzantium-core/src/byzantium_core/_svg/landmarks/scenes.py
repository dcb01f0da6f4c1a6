"""Each built-in city's landmark, from back to front. They are impressions, not reconstructions."""

from collections.abc import Mapping  # noqa: I001 - sorting would put each part on a line of its own
from typing import Final

from ..markup import Markup
from ..palette import GOLD, PURPLE
from .parts import (
    BASALT, BRICK, FOAM, FOREST, GRASS, HAZE, LEAD, LIMESTONE, MARBLE, PLASTER, PORPHYRY, ROCK,
    SANDSTONE, WATER, arches, banner, block, columns, cross, cypress, dome, fruit_tree, house,
    land, line, palm, roof, shape, ship, tower, wall, water,
)  # fmt: skip

# fmt: off
PLAIN: Final = (
    land("M0 96H120", SANDSTONE), wall(60, 44, 56, 96, LIMESTONE), arches(60, 16, 72, 96),
    tower(33, 18, 40, 96, LIMESTONE), tower(87, 18, 40, 96, LIMESTONE),
)

SCENES: Final[Mapping[str, tuple[Markup, ...]]] = {
    # The shallow dome on its ring of windows, over the great arch between two buttresses.
    "constantinople": (
        cross(60, 24), dome(60, 48, 24, 42), block(60, 52, 40, 48, PLASTER),
        arches(60, 2.5, 42, 47, 9, 5.5), dome(30, 34, 54, 68), dome(90, 34, 54, 68),
        block(60, 98, 68, 98, PLASTER), arches(60, 4, 73, 81, 2, 82),
        block(60, 56, 48, 98, PLASTER), arches(60, 36, 52, 82, fill=LIMESTONE),
        arches(60, 3, 59, 66, 3, 7), arches(60, 3, 70, 78, 5, 6.5),
        arches(60, 12, 48, 98, 2, 50, BRICK), arches(60, 3, 55, 62, 2, 50),
        block(60, 102, 84, 98, PLASTER), block(60, 104, 82, 85, LEAD), arches(60, 6, 88, 98, 9, 11),
        water(98),
    ),
    # Eight columns and a pediment, on the rock of the Acropolis.
    "athens": (
        land("M0 108l9-5 5-17h92l5 15 9 6", ROCK),
        line("M26 90l-3 11M48 92l2 9M75 90l-2 12M95 91l3 9"), land("M0 104q30 8 60 4t60-3", GRASS),
        block(60, 72, 50, 80, PURPLE), columns(60, 51, 80, 8, 10.4), block(60, 82, 44, 51, MARBLE),
        line("M25 47.5h2" + "m6.5 0h2" * 8, WATER, 4), roof(60, 88, 27, 44, MARBLE),
        roof(60, 58, 31, 42, BRICK), block(60, 84, 80, 83, MARBLE),
        block(60, 90, 83, 86, LIMESTONE),
    ),
    # A wall across the gorge between two mountains, with the torrent running through it.
    "antioch": (
        land("M0 70l45-16 15-14 17 15 43 15", HAZE), wall(60, 60, 50, 104, LIMESTONE, BRICK),
        arches(60, 18, 70, 104), line("M55 72v17M60 70v19M65 72v17M51 79h18M51 85h18", LEAD, 1.2),
        tower(24, 14, 20, 50, LIMESTONE), tower(97, 14, 26, 56, LIMESTONE),
        shape("M0 30l15 8 17 4 6 22 4 18 8 22-10 16H0z", ROCK),
        shape("M120 36l-16 8-16 5-5 19-6 18-7 18 10 16h40z", ROCK),
        line("M16 48l8 16-2 14M104 54l-9 16 2 12"),
        shape("M52 96h16q0 12 16 24H36q16-12 16-24z", WATER),
        line("M57 98q0 9-6 16M63 98q0 9 6 16M60 104v10", FOAM, 1.3), cypress(20, 112),
        cypress(100, 112),
    ),
    # The basilica's west front, which steps down over its five aisles.
    "thessaloniki": (
        land("M0 100H120", GRASS), shape("M14 100V76l50-14 44 14v24z", LIMESTONE),
        shape("M30 100V60l34-11 32 11v40z", LIMESTONE),
        line("M28 60l36-11 34 11M95 71l15 5", BRICK, 3), house(64, 32, 42, 100, LIMESTONE),
        cross(64, 31), line("M15 82h92M15 91h92M31 73h64", BRICK, 1.6), arches(64, 5, 47, 59, 3, 8),
        arches(64, 3.5, 64, 71, 5, 6), arches(64, 4, 63, 71, 2, 48), arches(64, 9, 83, 100, 2, 12),
        arches(94, 4, 84, 94, 2, 9), arches(40, 4, 84, 94), house(23, 18, 48, 100, PLASTER),
        arches(23, 4, 52, 61, 2, 7), arches(23, 4, 70, 78), shape("M53 100h22l8 20H45z", LIMESTONE),
    ),
    # Banded walls on the plain, with orchards and the Euphrates before them.
    "melitene": (
        land("M0 60l22-20 18 14 26-22 28 22 14-10 12 8", HAZE), land("M0 86H120", GRASS),
        wall(60, 116, 62, 88, LIMESTONE, BRICK), arches(60, 11, 71, 88),
        *(tower(x, 14, 54, 88, LIMESTONE, BRICK) for x in (17, 103)),
        *(tower(x, 16, 46, 88, LIMESTONE, BRICK) for x in (44, 76)),
        shape("M0 108q30-8 60-2t60-6v20H0z", WATER),
        line("M14 110q20-4 40 0M72 111q20 1 36-3", FOAM, 1.3), fruit_tree(16, 102),
        fruit_tree(33, 101), fruit_tree(88, 102), fruit_tree(104, 100),
    ),
    # The citadel on its hill, over the town and the gulf.
    "smyrna": (
        wall(60, 44, 34, 52, LIMESTONE), tower(38, 12, 28, 54, LIMESTONE),
        tower(82, 12, 28, 54, LIMESTONE), tower(60, 14, 19, 52, LIMESTONE),
        land("M0 88q18-8 30-37q30-6 60 0q12 29 30 37", GRASS), arches(60, 6, 39, 48),
        line("M60 49q-22 9 0 14t-4 16", LIMESTONE, 2.5), cypress(33, 84), cypress(88, 82),
        *(house(x, 12, top, 97) for x, top in ((16, 88), (44, 84), (72, 83), (102, 87))),
        *(house(x, 12, 90, 97, PLASTER) for x in (30, 58, 87)), arches(59, 2.5, 92, 97, 7, 14.3),
        water(97), ship(88, 110, 0.6),
    ),
    # Three marble arches and four columns, between two towers, with the sea beyond.
    "attaleia": (
        land("M0 98H120", GRASS), shape("M24 98h72l16 22H8z", LIMESTONE),
        tower(15, 22, 28, 98, SANDSTONE, ROCK), tower(105, 22, 34, 98, SANDSTONE, ROCK),
        block(60, 72, 46, 98, LIMESTONE), arches(60, 14, 59, 98, 3, 21.5, FOAM),
        *(block(x, 14, 86, 98, WATER) for x in (38.5, 60, 81.5)), columns(60, 53, 92, 4, 21.5),
        block(60, 72, 47, 52, PORPHYRY), block(60, 78, 43, 47, MARBLE),
        *(block(x, 8, y, y + 6, MARBLE) for x in (27.75, 49.25, 70.75, 92.25) for y in (47, 92)),
        line("M19 105h82M45 98l-6 18M75 98l6 18", ROCK),
    ),
    # A hall with a loggia and the governor's banner, on the sea wall.
    "bari": (
        banner(92, 33), tower(92, 20, 30, 92, MARBLE), block(48, 68, 52, 92, MARBLE),
        shape("M11 52l9-12h56l6 12z", BRICK), arches(48, 6, 57, 69, 7, 9),
        block(48, 68, 69, 72, PORPHYRY), arches(48, 11, 76, 92, 3, 20), arches(91, 4, 56, 65, 2, 7),
        wall(60, 120, 88, 100, SANDSTONE), water(100),
    ),
    # Great squared blocks beside the strait, with Etna smoking on the far side.
    "rhegion": (
        shape("M74 31q-8-9 1-12q4-8 13-4q12-5 15 3q-2 7-13 5q-8 1-10 8z", MARBLE),
        land("M0 66q50-2 71-33h12q14 24 37 29", HAZE),
        shape("M71 33h12l7 11-7-3-5 5-5-5-10 3z", MARBLE), water(66), ship(92, 86, 0.65),
        land("M0 98q70-2 120 6", GRASS),
        shape("M6 104V56h28v8h14v8h7v8h14v8h14v8h14v8z", SANDSTONE),
        line("M6 64h28M6 72h42M6 80h49M6 88h63M6 96h77"),
        line("M20 56v8m0 8v8m0 8v8M34 72v8m0 8v8M48 72v8m0 8v8M62 88v8M13 64v8m0 8v8m0 8v8"),
        line("M27 64v8m0 8v8m0 8v8M41 64v8m0 8v8m0 8v8M55 80v8m0 8v8M69 96v8M83 96v8"),
    ),
    # The gate between its two round towers, on the hill over the lake.
    "ohrid": (
        land("M0 62l16-12 30 16 58-18 16 10", HAZE), banner(39, 34),
        wall(18, 36, 60, 90, LIMESTONE), wall(102, 36, 60, 90, LIMESTONE),
        wall(60, 24, 44, 84, LIMESTONE), tower(39, 24, 34, 84, LIMESTONE),
        tower(81, 24, 34, 84, LIMESTONE), arches(60, 14, 59, 82, fill=BRICK), arches(60, 9, 62, 82),
        land("M0 88q60-18 120 0", GRASS), shape("M56 79h8q-4 8 8 18H58q-6-10-2-18z", LIMESTONE),
        fruit_tree(22, 96), fruit_tree(98, 96), water(97),
    ),
    # Roofed towers on the Danube, and a longship of the Rus.
    "dorostolon": (
        land("M0 70H120", GRASS), wall(60, 84, 50, 76, LIMESTONE, BRICK),
        house(20, 16, 42, 77, LIMESTONE), house(100, 16, 42, 77, LIMESTONE),
        house(60, 22, 32, 77, LIMESTONE), arches(60, 3, 47, 54, 2, 80), arches(60, 3, 37, 45, 2, 8),
        arches(60, 10, 61, 77), water(77), line("M42 102V72", width=1.4),
        shape("M29 76h26q3 10 0 20H29q3-10 0-20z", MARBLE),
        line("M35 77q3 9 0 18M43 77q3 9 0 18M51 77q3 9 0 18", BRICK, 3.5),
        shape("M14 90q5-3 5 3q0 7 7 7h32q7 0 7-8q1-7 8-2l-4 2q2 17-13 17H28q-14 0-12-16z", ROCK),
        line("M27 102h3" + "m4 0h3" * 4, GOLD, 3),
    ),
    # The great round tower at the corner of the walls, by the bay.
    "cherson": (
        water(72), land("M0 84h74q16 4 22 18l24 8", GRASS), wall(18, 36, 62, 96, LIMESTONE),
        shape("M30 98l3-58h44l3 58q-25 9-50 0z", LIMESTONE),
        line("M33 52q22 6 44 0M32 64q23 7 46 0M31 76q24 7 48 0M31 88q24 8 48 0", ROCK, 1.3),
        shape("M68 42h9l3 56q-5 2-10 2.5z", SANDSTONE), wall(55, 50, 30, 42, LIMESTONE),
        arches(52, 3, 46, 53, 3, 12), arches(52, 10, 85, 102), ship(98, 84, 0.6),
    ),
    # Two arms of wall that stand in the sea, with a beacon and a galley between them.
    "sinope": (
        land("M0 72q44 0 54-12q14-8 30 12", GRASS), water(72),
        shape("M87 32q-5-7 2-12q0 4 3 4q2-4 0-10q11 9 5 18z", BRICK),
        wall(12, 24, 62, 88, SANDSTONE), wall(108, 24, 62, 88, SANDSTONE),
        tower(27, 18, 48, 90, SANDSTONE, LIMESTONE), tower(92, 18, 32, 90, SANDSTONE, LIMESTONE),
        ship(59, 105, 1.3),
    ),
    # The small basilica's three apses, under the wooded Pontic mountains.
    "trebizond": (
        land("M0 52l20-24 24 26 32-10 22-22 22 26", FOREST), land("M0 86q60-14 120 0", GRASS),
        shape("M22 100V70l38-14 38 14v30z", LIMESTONE), line("M20 70l40-14 40 14", BRICK, 3),
        house(60, 32, 46, 100, LIMESTONE), cross(60, 35), arches(60, 3, 49, 55, 2, 8),
        *(block(x, 18, 80, 102, SANDSTONE) for x in (35, 85)), dome(35, 21, 73, 80, BRICK),
        dome(85, 21, 73, 80, BRICK), block(60, 30, 70, 104, SANDSTONE), dome(60, 34, 59, 70, BRICK),
        arches(60, 4.5, 77, 91, 3, 8.5), arches(60, 3.5, 85, 94, 2, 50), cypress(13, 106),
        cypress(107, 106),
    ),
    # Two rings of close-set towers on a crag.
    "ancyra": (
        banner(72, 27), wall(60, 50, 38, 62, PLASTER), tower(44, 12, 32, 62, PLASTER),
        tower(72, 18, 24, 62, PLASTER), wall(60, 84, 58, 84, LIMESTONE),
        *(tower(x, 11, 51, 86, PLASTER, MARBLE) for x in (22, 41, 60, 79, 98)),
        land("M0 104l9-10 5-13 22 3 24-4 24 4 22-3 5 14 9 8", ROCK),
        line("M26 86l-5 14 3 8M47 86l3 12-4 10M72 86l-3 11 4 11M94 87l5 14"),
    ),
    # Black basalt walls under the snows of Mount Argaios.
    "caesarea": (
        land("M0 70l26-20 24-28 8 6 9-10 26 32 27 18", PLASTER),
        shape("M50 22l8 6 9-10 20 25-11-4-5 9-9-9-8 10-6-9-14 1z", MARBLE),
        land("M0 100H120", SANDSTONE), wall(60, 96, 74, 100, BASALT),
        *(tower(x, 16, 66, 102, BASALT) for x in (18, 102)),
        *(tower(x, 15, 62, 102, BASALT) for x in (44, 76)), arches(60, 13, 82, 100, fill=LIMESTONE),
        arches(60, 8, 85, 100),
    ),
    # The walls behind the moat that named the city, with a bridge across it.
    "chandax": (
        palm(24, 62), palm(98, 66), wall(60, 120, 56, 84, SANDSTONE),
        tower(13, 14, 50, 84, SANDSTONE), tower(107, 14, 50, 84, SANDSTONE),
        wall(56, 28, 40, 84, LIMESTONE), arches(56, 3, 48, 55, 3, 7),
        shape("M50 84V74a9 9 0 1 1 12 0v10z", BRICK), shape("M52 84V72a6 6 0 1 1 8 0v12z", PURPLE),
        water(84), land("M0 106q60-6 120 0", GRASS), shape("M49 84h14l7 24H42z", ROCK),
        line("M48 89h16M46 95h20M44 101h24"),
    ),
    # Three domes in a row, and a flamingo of the salt lake.
    "kition": (
        land("M0 90H120", SANDSTONE), cross(54, 32),
        *(dome(x, 22, top, top + 12, BRICK) for x, top in ((28, 38), (54, 32), (80, 38))),
        *(block(x, 20, top, 62, LIMESTONE) for x, top in ((28, 50), (54, 44), (80, 50))),
        arches(54, 3, 48, 56, 3, 6), arches(28, 3, 53, 59, 2, 7), arches(80, 3, 53, 59, 2, 7),
        block(54, 80, 62, 92, LIMESTONE), block(54, 84, 68, 71, BRICK),
        arches(54, 10, 76, 92, 5, 15), palm(103, 90), water(98), line("M93 110v-10M96 100l3 4-5 1"),
        line("M90 96q-5-2-1-8q2-5-4-3", "#f08a96", 2),
        shape("M89 96q7-7 15 3q-11 4-15-3z", "#f08a96"),
    ),
}
# fmt: on
