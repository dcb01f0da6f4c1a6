// The dialog for how the playing screen behaves.

import { showsChances, skipsForced } from "../storage/preferences.js";
import { tell } from "../common/dialogs.js";
import { checkbox, explained } from "../common/fields.js";
import { paceMenu } from "./pace.js";

const FORCED =
  "Plays a choice for you when it is the only one. " +
  "You are still asked where not asking would tell the others something about your hand.";

/** A checkbox for one of the preferences. The screen follows at once. */
export function switchFor(preference, controller) {
  return checkbox(preference.value, (checked) => {
    preference.value = checked;
    controller.redraw();
  });
}

export function showOptions(controller) {
  tell("Options", [
    explained("Pace", "How fast bots, pieces and replays move.", paceMenu()),
    explained("Skip forced choices", FORCED, switchFor(skipsForced, controller)),
    explained(
      "Show win chances",
      "An estimate of who is likely to win, from what you can see.",
      switchFor(showsChances, controller),
    ),
  ]);
}
