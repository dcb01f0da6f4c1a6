"""Either game as a PettingZoo AEC environment."""

from collections.abc import Sequence
from contextlib import suppress
from operator import index
from random import Random
from typing import Any

from .._base.errors import IllegalAction, quote, require, unknown
from .._registry import get_game
from ._common import needs_extra, reward

with needs_extra("pettingzoo", "pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["Environment", "env"]

_RENDER_MODES = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]
    """Agents are seats, and an action is a place in `actions`. The environment rolls the dice."""

    def __init__(
        self,
        game: str,
        players: Sequence[str] | None = None,
        render_mode: str | None = None,
        **set_up: Any,
    ) -> None:
        super().__init__()
        self._game = get_game(game)
        self.metadata = {
            "name": f"byzantium_{self._game.ID}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        if render_mode not in (None, *_RENDER_MODES):
            raise unknown("mode", render_mode, _RENDER_MODES, "render_mode")
        self.render_mode = render_mode
        self._players = self._game.SEATS if players is None else players
        self._seeds = Random(set_up.pop("seed", None))
        require(not set_up.get("manual_chance"), "manual_chance", "the environment rolls the dice")
        self._set_up = set_up

        self.game_state = self._game.new_game(self._players, seed=0, **set_up)
        """The referee's state, secrets and all: for rendering and records, not for agents."""
        self.possible_agents = list(self._game.seats(self.game_state))
        self.actions = self._game.all_actions(self.game_state)
        self._ids = {action: id for id, action in enumerate(self.actions)}
        size = len(self._game.observe(self._game.view(self.game_state, self.possible_agents[0])))
        self.action_spaces = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. Later resets without a seed follow from the last seed given."""
        if seed is not None:
            self._seeds.seed(index(seed))
        game_seed = self._seeds.getrandbits(128)
        self.game_state = self._game.new_game(self._players, seed=game_seed, **self._set_up)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> dict[str, Any]:
        game, state = self._game, self.game_state
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection:
            for action in game.legal_actions(state):
                mask[self._ids[action]] = 1
        numbers = np.asarray(game.observe(game.view(state, agent)), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: Any) -> None:
        """Play one action. An illegal one raises `IllegalAction`, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game_state = self._game.apply(self.game_state, self._action(action)).state
        self._select_agent()
        if self.render_mode == "human":
            self.render()

    def _action(self, id: Any) -> Any:
        with suppress(TypeError):
            if 0 <= index(id) < len(self.actions):
                return self.actions[id]
        last = len(self.actions) - 1
        raise IllegalAction("not_an_action", f"{quote(id)} is not an action id from 0 to {last}.")

    def _select_agent(self) -> None:
        outcome = self._game.outcome(self.game_state)
        if outcome is None:
            self.agent_selection = str(self._game.actor(self.game_state))
            return
        self.agent_selection = self.agents[0]
        for agent in self.agents:
            self.infos[agent] = {"score": outcome.scores[agent], "reason": outcome.reason}
            if outcome.reason == "limit":
                self.truncations[agent] = True
            else:
                self.terminations[agent] = True
                self.rewards[agent] = self._cumulative_rewards[agent] = reward(outcome, agent)

    def render(self) -> str | None:
        """A spectator's view as text, which is printed in the `human` mode."""
        text = self._game.render_text(self._game.view(self.game_state, None))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        # Vector wrappers copy environments, and a module cannot be pickled.
        return {**self.__dict__, "_game": self._game.ID}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _game=get_game(state["_game"]))


def env(
    game: str, players: Sequence[str] | None = None, render_mode: str | None = None, **set_up: Any
) -> Environment:
    """An environment for `"battle"` or `"wargame"`. `set_up` goes to `new_game`."""
    return Environment(game, players, render_mode, **set_up)
