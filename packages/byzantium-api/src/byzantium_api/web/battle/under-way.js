// The fields for a game that is under way on a real table. They read as `position`'s keywords.

import {
  countFields,
  fieldGrid,
  folded,
  keysWhere,
  mapValues,
  menuField,
  numberField,
  tickField,
} from "../common/fields.js";
import { placeField } from "../set-up/place-field.js";

/** The fields start as `view`, which is the game's set-up. */
export function underWay(view, { characters, cards, cities, tile_names: names }, { picker }) {
  const nameOf = (seat) => characters.find(({ id }) => id === seat).name;
  const seats = view.players.map(({ character }) => [character, nameOf(character)]);
  const tiles = Object.entries(names).map(([id, name]) => [
    id,
    name[0].toUpperCase() + name.slice(1),
  ]);
  const turn = fieldGrid("The turn", [["turn", menuField("About to roll", seats, view.turn)]]);
  const players = view.players.map(({ character, tile }) => [
    character,
    fieldGrid(nameOf(character), [
      ["tile", placeField("Pawn on", tiles, tile, `Where is ${nameOf(character)}?`, picker)],
      ["armies", numberField("Armies", 0)],
      ["gold", numberField("Gold", 0)],
      ["used", tickField("Ability used")],
      ["quarantined", tickField("Misses a turn")],
    ]),
  ]);
  const owners = fieldGrid(
    "Cities",
    cities.map(({ id }) => [id, menuField(names[id], [["", "Open"], ...seats])]),
  );
  const discard = countFields("Discards", cards, {});
  const navies = fieldGrid(
    "Spent Navies",
    view.navies.map((id) => [id, tickField(names[id])]),
  );

  function read() {
    const entered = Object.fromEntries(players.map(([seat, fields]) => [seat, fields.read()]));
    return {
      ...turn.read(),
      pawns: mapValues(entered, ({ tile }) => tile),
      hands: mapValues(entered, ({ armies, gold }) => ({ armies, gold })),
      abilities_used: keysWhere(entered, ({ used }) => used),
      quarantined: keysWhere(entered, ({ quarantined }) => quarantined),
      owners: owners.read(),
      discard: discard.read(),
      spent_navies: keysWhere(navies.read()),
    };
  }

  return {
    nodes: [
      turn.node,
      players.map(([seat, fields]) => folded(nameOf(seat), fields.node)),
      folded("Who owns each city", owners.node),
      folded("The discard pile", discard.node),
      view.navies.length > 0 && folded("Spent Navies", navies.node),
    ],
    read,
  };
}
