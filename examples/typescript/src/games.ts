// Each game's routes behind one interface. Every type comes from openapi.json.

import createClient from "openapi-fetch";

import type { components, paths } from "./schema.js";

export type Schemas = components["schemas"];
export type Turn = Schemas["BattleTurn"] | Schemas["WargameTurn"];
export type LegalAction = Turn["legal_actions"][number];

export interface Game<T extends Turn> {
  /** The person's seat. The greedy bot has the other. */
  seat: string;
  start(seed: string | null): Promise<T>;
  apply(turn: T, notation: string): Promise<T>;
  letTheBotPlay(turn: T): Promise<T>;
  /** The position as SVG. It needs only a view, so a player without the state could ask too. */
  draw(turn: T): Promise<string>;
  scores(turn: T): [seat: string, score: number][];
}

const baseUrl = new URLSearchParams(location.search).get("api") ?? "http://127.0.0.1:8000";
const { POST } = createClient<paths>({ baseUrl });
const include: ["previews"] = ["previews"];

async function data<T>(answer: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await answer;
  if (data === undefined) throw new Error(error?.detail ?? "The server did not answer in JSON.");
  return data;
}

export const battle: Game<Schemas["BattleTurn"]> = {
  seat: "demetrios",
  start(seed) {
    const players = ["demetrios", "freydis"];
    const rules = { deck_end: "end" } as const;
    return data(POST("/v1/battle/new", { body: { players, seed, rules, include } }));
  },
  apply({ state }, action) {
    return data(POST("/v1/battle/apply", { body: { state, action, include } }));
  },
  letTheBotPlay({ state }) {
    const bots = { freydis: "greedy" } as const;
    return data(POST("/v1/battle/autoplay", { body: { state, bots, include } }));
  },
  draw: ({ view }) => data(POST("/v1/battle/render", { body: { view }, parseAs: "text" })),
  scores: ({ view }) => view.players.map((player) => [player.character, player.score]),
};

const viewers = ["byzantine"];

export const wargame: Game<Schemas["WargameTurn"]> = {
  seat: "byzantine",
  start(seed) {
    const players = ["byzantine", "muslim"];
    return data(POST("/v1/wargame/new", { body: { players, seed, viewers, include } }));
  },
  apply({ state }, action) {
    return data(POST("/v1/wargame/apply", { body: { state, action, viewers, include } }));
  },
  letTheBotPlay({ state }) {
    const bots = { muslim: "greedy" } as const;
    return data(POST("/v1/wargame/autoplay", { body: { state, bots, viewers, include } }));
  },
  draw({ seats }) {
    const view = seats.byzantine?.view;
    return data(POST("/v1/wargame/render", { body: { view }, parseAs: "text" }));
  },
  scores: ({ view }) => view.powers.filter((each) => each.seat).map((each) => [each.power, each.score]),
};
