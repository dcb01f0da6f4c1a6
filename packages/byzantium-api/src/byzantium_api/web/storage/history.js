// The positions of a recorded game, fetched when they are wanted.

import { firstPosition, playThrough } from "./positions.js";

const REMEMBERED = 100;

export class History {
  #remembered = [];

  /** `record` has a `start` and `actions`, which may grow. `viewers` each get a log and a view. */
  static async of(game, record, viewers) {
    return new History(game, record, await firstPosition(game, record.start, viewers));
  }

  constructor(game, record, first) {
    Object.assign(this, { game, record, first });
  }

  /** The position after `count` actions, played from the nearest one that is remembered. */
  async positionAt(count) {
    const nearest = this.#remembered.reduce(
      (best, each) => (each.count <= count && each.count > best.count ? each : best),
      this.first,
    );
    const actions = this.record.actions.slice(nearest.count, count);
    return this.remember(await playThrough(this.game, nearest, actions));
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
