// The form that chooses a game.

import { element, input, select } from "../dom.ts";
import type { Choice } from "../engine/requests/games.ts";
import { seedFrom } from "../seed.ts";

const CUSTOM_FIELDS = ["#game-width", "#game-height", "#game-mines"];

export function readChoice(): Choice {
  const preset = select("#game-size").value;
  element("#custom-size").hidden = preset !== "custom";
  return {
    size: preset === "custom" ? CUSTOM_FIELDS.map((selector) => input(selector).value).join("x") : preset,
    noGuess: input("#no-guess").checked,
    seed: seedFrom(input("#game-seed")),
  };
}

export function showChoice({ size, noGuess }: Choice): void {
  const isPreset = Array.from(select("#game-size").options).some(({ value }) => value === size);
  select("#game-size").value = isPreset ? size : "custom";
  element("#custom-size").hidden = isPreset;
  if (!isPreset) CUSTOM_FIELDS.forEach((selector, index) => (input(selector).value = size.split("x")[index] ?? ""));
  input("#no-guess").checked = noGuess;
}
