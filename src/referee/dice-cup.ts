import type { KeptDice } from "../data/card";
import { throwDice } from "../dice/throw";
import type { KeyedRequest, Outcome, Resolution } from "../rules/engine/resolve";
import type { CharacterId } from "../rules/model/ids";
import { Refusal } from "../rules/model/refusal";

const fits = (face: unknown, die: number): face is number =>
  Number.isInteger(face) && Number(face) >= 1 && Number(face) <= Math.abs(die);

export const rollerOf = ({ key }: KeptDice): CharacterId => key.split(" ")[0] ?? "";

/** The kept faces that suit a request. It may now need more of them, after gaining advantage, say. */
export function keptFaces(kept: readonly KeptDice[], { key, formula }: KeyedRequest): number[] {
  const dice = kept.find((each) => each.key === key);
  const misfit = formula.dice.findIndex(
    (die, index) => dice?.sides[index] !== die || !fits(dice.faces[index], die),
  );
  return dice?.faces.slice(0, misfit < 0 ? formula.dice.length : misfit) ?? [];
}

export interface Cup {
  /** Dice already rolled, to be reused by key. */
  kept?: readonly KeptDice[];
  /** Faces that the GM typed in, used up in the order in which the rule asks. */
  entered?: readonly number[];
  /** Whose dice this client rolls. At anyone else's the rule stops. */
  rollsFor(roller: CharacterId): boolean;
  /** Whose dice Foundry may ask the user for. */
  asksFor?: CharacterId | null;
}

export interface Played extends Outcome {
  dice: KeptDice[];
  /** Only those that were not kept from before. */
  rolls: Roll[];
  /** The rule stopped at somebody else's dice. */
  open: boolean;
}

/** Runs a rule with Foundry's dice. */
export async function playOut(resolution: Resolution, cup: Cup): Promise<Played> {
  const { kept = [] } = cup;
  const entered = [...(cup.entered ?? [])];
  const dice: KeptDice[] = [];
  const rolls: Roll[] = [];
  let open = false;

  async function answer(request: KeyedRequest): Promise<readonly number[] | null> {
    const {
      key,
      roller,
      purpose,
      formula: { dice: sides },
    } = request;
    let faces = keptFaces(kept, request);
    const typed = entered.splice(0, sides.length - faces.length);
    for (const face of typed) {
      const die = sides[faces.length] ?? 0;
      if (!fits(face, die)) throw new Refusal("badFace", { value: String(face), limit: Math.abs(die) });
      faces.push(face);
    }
    const complete = faces.length === sides.length;
    open ||= !complete && !typed.length && !cup.rollsFor(roller);
    if (open) return null;
    if (!complete || typed.length) {
      const thrown = await throwDice(request, faces, roller === cup.asksFor);
      faces = thrown.faces;
      // One entry of the madness table is a secret, and modules show a message's rolls to everyone.
      if (purpose !== "madness") rolls.push(thrown.roll);
    }
    const wasTyped = typed.length > 0 || kept.some((each) => each.key === key && each.entered);
    dice.push({ key, sides, faces, ...(wasTyped && { entered: true }) });
    return faces;
  }

  let next = resolution.next(null);
  while (!next.done) next = resolution.next(await answer(next.value));
  // A corrected modifier may yet call for dice that this run did not use.
  const unused = kept.filter(({ key }) => !dice.some((used) => used.key === key));
  return { ...next.value, dice: [...dice, ...unused], rolls, open };
}
