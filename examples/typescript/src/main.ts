// Either game against the greedy bot. The address takes `game`, `seed` and `api`.

import { choiceButton, element, words } from "./choice.js";
import { battle, type Game, type LegalAction, type Turn, wargame } from "./games.js";
import { addTarget, showDrawing, showPath } from "./map.js";

const query = new URLSearchParams(location.search);
const part = (id: string) => document.getElementById(id)!;
const choices = document.querySelector("fieldset")!;

async function play<T extends Turn>(game: Game<T>): Promise<void> {
  let turn = await retried(() => game.start(query.get("seed")));
  while (true) {
    const last = turn;
    // The seat's own events name the markers that it draws, which a spectator's do not.
    const { events, view } = last.seats[game.seat] ?? last;
    for (const event of events) part("log").prepend(element("li", "", event.text));
    showDrawing(await retried(() => game.draw(last)));
    const scores = game.scores(last).map(([seat, score]) => `${words(seat)} ${score}`);
    part("scores").textContent = scores.join(" · ");
    part("prompt").textContent = last.outcome
      ? `Won by ${last.outcome.winners.map(words).join(" and ")}`
      : view.prompt;
    if (last.outcome) return choices.replaceChildren();
    if (last.actor === game.seat) {
      const { notation } = await choose(last.legal_actions);
      turn = await retried(() => game.apply(last, notation));
    } else {
      turn = await retried(() => game.letTheBotPlay(last));
    }
  }
}

/** Offers each action as a button, and each move on the map too. */
function choose(actions: LegalAction[]): Promise<LegalAction> {
  return new Promise((resolve) => {
    const buttons = actions.map((legal) => {
      const button = choiceButton(legal);
      const path = legal.preview?.path ?? [];
      const destination = path.at(-1);
      for (const control of [button, destination && addTarget(destination)]) {
        if (!control) continue;
        control.onpointerenter = control.onfocus = () => showPath(path);
        control.onclick = () => {
          choices.disabled = true;
          resolve(legal);
        };
      }
      return button;
    });
    choices.replaceChildren(...buttons);
    choices.disabled = false;
    buttons[0]?.focus();
  });
}

/** The service stores nothing, so a failed request can be sent again with no harm. */
async function retried<T>(request: () => Promise<T>): Promise<T> {
  while (true) {
    try {
      return await request();
    } catch (error) {
      const again = element("button", "", "Try again");
      part("error").replaceChildren(`${error} `, again);
      await new Promise((resolve) => (again.onclick = resolve));
      part("error").replaceChildren();
    }
  }
}

const api = query.get("api");
if (api) {
  const field = Object.assign(element("input", ""), { type: "hidden", name: "api", value: api });
  document.querySelector("form")!.append(field);
}
await (query.get("game") === "wargame" ? play(wargame) : play(battle));
