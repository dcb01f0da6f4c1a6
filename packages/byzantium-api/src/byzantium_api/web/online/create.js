// Making a room from the set-up form.

import { ask } from "../common/dialogs.js";
import { element, select } from "../common/dom.js";
import { explained, keysWhere } from "../common/fields.js";
import { token } from "../common/pieces.js";
import { HUMAN, playerKind } from "../common/words.js";
import { createRoom, hashOf } from "./api.js";
import { duration } from "./countdown.js";

const NOBODY = "";
const LIMITS = [60, 300, 3600, 86_400, 259_200];
const AMONG_FRIENDS = 120;
const WAITS = [AMONG_FRIENDS, 600, 3600, 86_400, 604_800];
const ABOUT =
  "Each person takes a seat from the room's link, and so do you. The server rolls the dice.";
const REPLACING =
  "When the game has waited this long for someone, the others can agree to give their seat away.";

const timeMenu = (none, times, chosen) =>
  select([["", none], ...times.map((seconds) => [seconds, duration(seconds)])], chosen);

/**
 * Who the dialog first puts in each of the form's seats. Whoever plays online has a friend in
 * mind, so there are at least two people. A full table of the form's own bots was not chosen, and
 * those are left out.
 */
function proposed(seats, tags) {
  const people = keysWhere(tags, (who) => who === HUMAN);
  const ids = [...new Set([...people, ...seats.map(({ id }) => id)])];
  const invited = ids.slice(0, Math.max(2, people.length));
  const bots = Object.values(tags).filter((who) => who !== HUMAN);
  const isUntouched = seats.length === 4 && bots.every((bot) => bot === "greedy");
  return ({ id, required }) => {
    if (invited.includes(id)) return HUMAN;
    return isUntouched && !required ? NOBODY : tags[id];
  };
}

function seatFields(game, catalogue, tags) {
  const seats = game.seats(catalogue).filter(({ id }) => id in tags);
  const players = [HUMAN, ...catalogue.bots.map(({ name }) => name)];
  const options = players.map((who) => [who, playerKind(who)]);
  const proposedFor = proposed(seats, tags);
  const menus = seats.map((seat) =>
    select(seat.required ? options : [...options, [NOBODY, game.unplayed]], proposedFor(seat), {
      "aria-label": seat.name,
    }),
  );
  const read = () => Object.fromEntries(seats.map(({ id }, place) => [id, menus[place].value]));
  const node = element(
    "div",
    {},
    seats.map((seat, place) =>
      element("label.who", {}, token(seat), element("b", {}, seat.name), menus[place]),
    ),
  );
  node.addEventListener("change", () => {
    const isEnough = keysWhere(read()).length > 1;
    menus.at(-1).setCustomValidity(isEnough ? "" : "A game needs at least two players.");
  });
  return { node, read };
}

/** `setUp` is the body of a `new` request, without chance. `tags` are the form's players. */
export async function playOnline(game, catalogue, setUp, tags) {
  const seats = seatFields(game, catalogue, tags);
  const limit = timeMenu("No limit", LIMITS, "");
  const wait = timeMenu("Never", WAITS, AMONG_FRIENDS);
  // A move limit keeps the game going by itself. A choice of the player's own is left alone.
  const followLimit = () => (wait.value = limit.value ? "" : AMONG_FRIENDS);
  limit.addEventListener("change", followLimit);
  wait.addEventListener("change", () => limit.removeEventListener("change", followLimit));
  const content = [
    element("p", {}, ABOUT),
    seats.node,
    explained("Time for a decision", "After that, a bot takes it.", limit),
    explained("Replace an absent player after", REPLACING, wait),
  ];
  if (!(await ask("Play online", content, "Make the room"))) return;
  const chosen = seats.read();
  const bots = Object.entries(chosen).filter(([, who]) => who !== HUMAN && who !== NOBODY);
  const room = await createRoom(game, {
    ...setUp,
    players: setUp.players.filter((seat) => chosen[seat]),
    bots: Object.fromEntries(bots),
    move_limit: Number(limit.value) || null,
    replace_after: Number(wait.value) || null,
  });
  location.hash = hashOf(room);
}
