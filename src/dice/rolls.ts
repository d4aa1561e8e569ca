import type { CheckResult, Edge } from "../rules/model/event";
import { judge } from "../rules/rolls/judge";

interface CheckOptions extends Roll.Options {
  target?: number;
}

// Foundry revives a roll as `new Class(formula, data, options)`, so all state lives in `options`.

/** 3d6 against a target, or the better or worse of two such rolls. */
export class CheckRoll extends Roll {
  declare options: CheckOptions;

  static formulaFor(edge: Edge): string {
    return edge ? `{3d6,3d6}${edge > 0 ? "kl" : "kh"}` : "3d6";
  }

  get #result(): CheckResult | undefined {
    const { target } = this.options;
    return this.total === undefined || target === undefined ? undefined : judge(target, this.total);
  }

  get margin(): number | undefined {
    return this.#result?.margin;
  }

  get success(): boolean | undefined {
    return this.#result?.success;
  }

  get critical(): boolean | undefined {
    return this.#result?.critical;
  }
}

/** Damage dice, before bonuses and DR. */
export class DamageRoll extends Roll {
  /** Dice alone never deal less than nothing. */
  get amount(): number | undefined {
    return this.total === undefined ? undefined : Math.max(0, this.total);
  }
}

/** 1d100 at or under a target. */
export class PercentileRoll extends Roll {
  declare options: CheckOptions;

  get success(): boolean | undefined {
    const { target } = this.options;
    return this.total === undefined || target === undefined ? undefined : this.total <= target;
  }
}
