// What the decision panel shows in a room: the lobby, and the wait for another player.

import { playerName } from "../storage/preferences.js";
import { helpOffer } from "../help/dialog.js";
import { button, element, fill } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { counted } from "../common/words.js";
import { invitation } from "./links.js";

const isFree = ({ name, bot }) => !name && !bot;

export class Lobby {
  // These outlive each drawing, so that a name is not lost when a friend joins.
  #name = element("input", {
    type: "text",
    maxlength: 40,
    required: true,
    value: playerName.value,
  });
  #nameField = element("label.name", {}, element("b", {}, "Your name"), this.#name);
  #seats = element("ul");
  #node = null;

  constructor(controller) {
    this.controller = controller;
  }

  draw({ game, seats }) {
    const { controller } = this;
    const { players, seat: mine } = controller.room;
    const rows = Object.entries(players).map(([id, player]) => {
      const seat = seats.get(id);
      const label = { class: "primary", "aria-label": `Take this seat: ${seat.name}` };
      const who =
        isFree(player) && !mine
          ? button("Take this seat", () => this.#join(id), label)
          : element("span", {}, controller.playedBy(id));
      return element("li.who", {}, token(seat), element("b", {}, seat.name), who);
    });
    fill(this.#seats, rows);
    this.#nameField.hidden = Boolean(mine);
    this.#node ??= element(
      "div.lobby",
      {},
      this.#nameField,
      this.#seats,
      invitation(controller.ticket),
      helpOffer(game, () => ({ ...controller, view: controller.room.view })),
    );
    const free = counted(Object.values(players).filter(isFree).length, "more player");
    const heading = mine ? `Waiting for ${free}.` : "Take a seat, or stay to watch.";
    return { mode: "lobby", heading, content: this.#node };
  }

  #join(seat) {
    this.#name.value = this.#name.value.trim();
    if (!this.#name.reportValidity()) return;
    playerName.value = this.#name.value;
    this.controller.join(seat, this.#name.value);
  }
}

export function waiting({ seats }, { room }) {
  const seat = seats.get(room.actor);
  const { name, bot } = room.players[room.actor];
  const isDeputy = room.actor === room.seat && !bot;
  const who = name && !bot ? `${name} (${seat.name})` : seat.called;
  const note = room.players[room.seat]?.resigned
    ? "You have resigned, and a bot plays your seat."
    : "The tab's title will say when it is your turn.";
  const content = element("p.note", {}, room.seat ? note : "You are watching.");
  const heading = isDeputy ? "Your deputy is answering." : `${who} is playing.`;
  return { mode: "waiting", seat, heading, content };
}
