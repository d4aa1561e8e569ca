import { formatFormula } from "../rules/input/formula";
import type { DiceRequest } from "../rules/rolls/dice";
import { CheckRoll, DamageRoll, PercentileRoll } from "./rolls";

function rollFor({ formula, check, percentile, purpose }: DiceRequest): Roll {
  if (check)
    return new CheckRoll(CheckRoll.formulaFor(check.edge), {}, { target: check.target } as Roll.Options);
  if (percentile !== undefined)
    return new PercentileRoll("1d100", {}, { target: percentile } as Roll.Options);
  // A trauma roll's bonus is the HP below zero, which may be a secret.
  const text = formatFormula(purpose === "trauma" ? { ...formula, bonus: 0 } : formula).replace(/^-/, "0-");
  return purpose === "damage" || purpose === "extraDamage" ? new DamageRoll(text) : new Roll(text);
}

/** Rolls what a rule asks for through Foundry. `known` faces come first; only the rest are rolled. */
export async function throwDice(
  request: DiceRequest,
  known: readonly number[],
  allowInteractive: boolean,
): Promise<{ roll: Roll; faces: number[] }> {
  const roll = rollFor(request);
  const left = [...known];
  for (const die of roll.dice)
    die.results.push(...left.splice(0, die.number).map((result) => ({ result, active: true })));
  await roll.evaluate({ allowInteractive: allowInteractive && !known.length });
  const rolled = roll.dice.flatMap((die) => die.results.slice(0, die.number).map(({ result }) => result));
  return { roll, faces: [...known, ...rolled.slice(known.length)] };
}

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

const LONGEST_ANIMATION_MS = 4000;

/** With Dice So Nice, waits for a message's dice to land, so that a token's bar does not spoil the roll. */
export async function diceLanded(message: ChatMessage.Implementation): Promise<void> {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  // Older versions would wait for ever for dice that they are not throwing, or that have already landed.
  if (!dice3d || !(message as { _dice3danimating?: boolean })._dice3danimating) return;
  await Promise.race([
    dice3d.waitFor3DAnimationByMessageID(message.id ?? ""),
    new Promise((done) => setTimeout(done, LONGEST_ANIMATION_MS)),
  ]);
}
