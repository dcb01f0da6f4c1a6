"""Either game as a PettingZoo AEC environment."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from .._base.errors import require
from .._play.game import GameOrId
from ._common import (
    RENDER_FPS,
    RENDER_MODES,
    LeadReward,
    check_render_mode,
    needs_extra,
    render,
    reward,
    seeded_random,
)
from ._set_up import SetUp, action_with_id

with needs_extra("pettingzoo", "pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.env_logger import EnvLogger

__all__ = ["Environment", "env"]

_SET_BY_RESET = (
    "agents", "num_agents", "agent_selection", "rewards", "terminations", "truncations", "infos",
)  # fmt: skip


class Environment(AECEnv):  # type: ignore[misc]
    """A game as a PettingZoo AEC environment, which rolls the dice itself.

    Agents are seats, and an action is a place in `actions`. `lead_reward` is added to a seat's
    reward for each point that its lead over its best rival grows.

    It enforces the order of calls with PettingZoo's own errors. It is not wrapped in
    `OrderEnforcingWrapper`, which would slow every step and hide this class from its users.
    """

    def __init__(
        self,
        game: GameOrId,
        players: Sequence[str] | int | None = None,
        render_mode: str | None = None,
        *,
        lead_reward: float = 0.0,
        **set_up: Any,
    ) -> None:
        super().__init__()
        check_render_mode(render_mode)
        require(not set_up.get("manual_chance"), "manual_chance", "the environment rolls the dice")
        self._seeds = seeded_random(set_up.pop("seed", None))
        self._set_up = SetUp(game, players, set_up)
        self._lead_reward = LeadReward(lead_reward)
        self._resets_and_steps = 0
        self.render_mode = render_mode
        self.metadata = {
            "name": f"byzantium_{self._set_up.game.ID}_v0",
            "render_modes": list(RENDER_MODES),
            "render_fps": RENDER_FPS,
            "is_parallelizable": False,
        }
        self.game_state = self._set_up.example
        """The referee's state, secrets and all: for rendering and records, not for agents."""
        self.possible_agents = list(self._set_up.seats)
        self.actions = self._set_up.actions
        self.action_spaces = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._set_up.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def __getattr__(self, name: str) -> Any:
        if name in _SET_BY_RESET:
            raise AttributeError(f"{name} cannot be accessed before reset")
        return object.__getattribute__(self, name)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dict of `observation` and `action_mask`, the same for every seat."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The action ids, which are places in `actions`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game, or go on from `options["state"]` with fresh dice and draws.

        Later resets without a seed follow from the last seed given.
        """
        if seed is not None:
            self._seeds = seeded_random(seed)
        self.game_state = self._set_up.start(self._seeds, options)
        self._lead_reward.start(self.game_state)
        self._resets_and_steps += 1
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def agent_iter(self, max_iter: int = 2**63) -> Iterable[str]:
        """The seat that is to step next, again and again until every seat has left the game."""
        if not self._resets_and_steps:
            EnvLogger.error_agent_iter_before_reset()
        return _SteppedAgents(self, super().agent_iter(max_iter))

    def observe(self, agent: str) -> dict[str, Any]:
        """A seat's view as numbers, and a mask of its legal ids, all 0 unless it decides now."""
        if not self._resets_and_steps:
            EnvLogger.error_observe_before_reset()
        game, ids, state = self._set_up.game, self._set_up.ids, self.game_state
        mask = np.zeros(len(ids), np.int8)
        if agent == self.agent_selection:
            for action in game.legal_actions(state):
                mask[ids[action]] = 1
        numbers = np.asarray(self._set_up.observe(game.view(state, agent)), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: Any) -> None:
        """Play one action. An illegal one raises `IllegalAction`, and changes nothing."""
        if not self._resets_and_steps:
            EnvLogger.error_step_before_reset()
        self._resets_and_steps += 1
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
        elif self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            chosen = action_with_id(self.actions, action)
            self.game_state = self._set_up.game.apply(self.game_state, chosen).state
            if self._lead_reward.weight:
                self._cumulative_rewards[self.agent_selection] = 0.0
                self.rewards = self._lead_reward.collect(self.game_state)
                self._accumulate_rewards()
            self._select_agent()
            if self.render_mode == "human":
                self.render()

    def _select_agent(self) -> None:
        game = self._set_up.game
        outcome = game.outcome(self.game_state)
        if outcome is None:
            self.agent_selection = str(game.actor(self.game_state))
            return
        self.agent_selection = self.agents[0]
        for agent in self.agents:
            self.infos[agent] = {"score": outcome.scores[agent], "reason": outcome.reason}
            if outcome.reason == "limit":
                self.truncations[agent] = True
            else:
                self.terminations[agent] = True
                self.rewards[agent] += reward(outcome, agent)
                self._cumulative_rewards[agent] += reward(outcome, agent)

    def render(self) -> Any:
        """A spectator's view: text, printed in the `human` mode, or pixels in `rgb_array`."""
        game = self._set_up.game
        return render(game, game.view(self.game_state, None), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


class _SteppedAgents:
    """The agents of `agent_iter`. It stops a loop that forgets to step, which would never end."""

    def __init__(self, environment: Environment, agents: Iterable[str]) -> None:
        self._environment, self._agents = environment, agents

    def __iter__(self) -> Iterator[str]:
        for agent in self._agents:
            before = self._environment._resets_and_steps
            yield agent
            if self._environment._resets_and_steps == before:
                raise AssertionError("need to call step() or reset() in a loop over `agent_iter`")


def env(
    game: GameOrId,
    players: Sequence[str] | int | None = None,
    render_mode: str | None = None,
    *,
    lead_reward: float = 0.0,
    **set_up: Any,
) -> Environment:
    """A PettingZoo environment for `"battle"` or `"wargame"`. `set_up` goes to `new_game`."""
    return Environment(game, players, render_mode, lead_reward=lead_reward, **set_up)
