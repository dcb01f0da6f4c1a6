// Plays the game that stdin sets up, with Hey API's client. See test_generators.py.

import { readFileSync } from "node:fs";

import * as api from "./hey_api";

const { url, game, setUp } = JSON.parse(readFileSync(0, "utf8"));
const options = { baseUrl: url, throwOnError: true } as const;

async function battle() {
  let turn: api.BattleTurn = (await api.battleNew({ ...options, body: setUp })).data;
  const played = [];
  while (!turn.outcome) {
    const { state, step, legal_actions } = turn;
    const { action, notation } = legal_actions[step % legal_actions.length];
    ({ data: turn } = await (turn.actor === "demetrios"
      ? api.battleApply({ ...options, body: { state, action: step % 5 ? action : notation } })
      : api.battleAutoplay({ ...options, body: { state, bots: { freydis: "random" } } })));
    played.push(...turn.played);
  }
  const { data } = await api.battleInspect({ ...options, body: { state: turn.state } });
  return { played, digest: data.digest };
}

async function wargame() {
  let turn: api.WargameTurn = (await api.wargameNew({ ...options, body: setUp })).data;
  const bots = { muslim: { name: "random" } } as const;
  const played = [];
  while (!turn.outcome) {
    const { state, step, legal_actions } = turn;
    const { action, notation } = legal_actions[step % legal_actions.length];
    ({ data: turn } = await (turn.actor === "byzantine"
      ? api.wargameApply({ ...options, body: { state, action: step % 5 ? action : notation } })
      : api.wargameAutoplay({ ...options, body: { state, bots } })));
    played.push(...turn.played);
  }
  const { data } = await api.wargameInspect({ ...options, body: { state: turn.state } });
  return { played, digest: data.digest };
}

(game === "battle" ? battle() : wargame()).then((result) => console.log(JSON.stringify(result)));
