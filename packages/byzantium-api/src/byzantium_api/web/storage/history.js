// The positions of a recorded game, fetched when they are wanted.

import { call } from "../common/api.js";
import { firstPosition, playThrough } from "./positions.js";

const REMEMBERED = 100;

export class History {
  #remembered = [];

  /**
   * `record` has a `start`, `tags`, and `actions`, which may grow. `viewers` each get a log and a
   * view.
   */
  static async of(game, record, viewers) {
    const { start: state, tags } = record;
    const first = await firstPosition(game, state, viewers);
    const { resigned } = tags?.resigned ? await call(game, "inspect", { state, tags }) : {};
    return new History(game, record, first, resigned);
  }

  /** `resigned` are the seats that had resigned by the record's end, if any. */
  constructor(game, record, first, resigned) {
    Object.assign(this, { game, record, first, resigned });
  }

  /** The position after `count` actions, played from the nearest one that is remembered. */
  async positionAt(count) {
    const nearest = this.#remembered.reduce(
      (best, each) => (each.count <= count && each.count > best.count ? each : best),
      this.first,
    );
    const actions = this.record.actions.slice(nearest.count, count);
    const resigned = count === this.record.actions.length ? this.resigned : undefined;
    return this.remember(await playThrough(this.game, nearest, actions, resigned));
  }

  remember(position) {
    const others = this.#remembered.filter((each) => each !== position);
    this.#remembered = [...others.slice(-REMEMBERED), position];
    return position;
  }

  forgetAfter(count) {
    this.#remembered = this.#remembered.filter((each) => each.count <= count);
  }
}
