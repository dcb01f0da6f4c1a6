// Plays the game that stdin sets up, with openapi-generator's client. See test_generators.py.

import { readFileSync } from "node:fs";

import * as client from "./openapi_generator";

const { url, game, setUp } = JSON.parse(readFileSync(0, "utf8"));
const configuration = new client.Configuration({ basePath: url });
const include = [client.Include.Previews];

async function battle() {
  const api = new client.BattleApi(configuration);
  await api.battleGetCatalogue();
  let turn = await api.battleNew({ battleNewRequest: client.BattleNewRequestFromJSON(setUp) });
  const played = [];
  while (!turn.outcome) {
    const { state, step, legalActions } = turn;
    const { action, notation } = legalActions[step % legalActions.length];
    turn = await (turn.actor === "demetrios"
      ? api.battleApply({ battleApplyRequest: { state, action: step % 5 ? action : notation, include } })
      : api.battleAutoplay({ battleAutoplayRequest: { state, bots: { freydis: "random" } } }));
    played.push(...turn.played);
  }
  const { digest } = await api.battleInspect({ battleInspectRequest: { state: turn.state } });
  return { played, digest };
}

async function wargame() {
  const api = new client.WargameApi(configuration);
  await api.wargameGetCatalogue();
  let turn = await api.wargameNew({ wargameNewRequest: client.WargameNewRequestFromJSON(setUp) });
  const bots = { muslim: { name: client.BotName.Random } };
  const played = [];
  while (!turn.outcome) {
    const { state, step, legalActions } = turn;
    const { action, notation } = legalActions[step % legalActions.length];
    turn = await (turn.actor === "byzantine"
      ? api.wargameApply({ wargameApplyRequest: { state, action: step % 5 ? action : notation, include } })
      : api.wargameAutoplay({ wargameAutoplayRequest: { state, bots } }));
    played.push(...turn.played);
  }
  const { digest } = await api.wargameInspect({ wargameInspectRequest: { state: turn.state } });
  return { played, digest };
}

(game === "battle" ? battle() : wargame()).then((result) => console.log(JSON.stringify(result)));
