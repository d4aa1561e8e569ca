import { reportOn, type Forecast } from "./report";
import type { Scenario } from "./scenario";
import { Simulation } from "./simulation";

export type { Forecast } from "./report";
export { scenarioOf, stage, type Recruits, type Scenario } from "./scenario";

/** A whole forecast in one go. To work in batches, use `Simulation`, `addTally` and `reportOn`. */
export const forecast = (scenario: Scenario, fights: number, seed = 1): Forecast =>
  reportOn(scenario, new Simulation(scenario, seed).run(0, fights));
