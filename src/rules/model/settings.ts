export const WOUND_MODELS = ["standard", "trauma", "investigator"] as const;
export type WoundModel = (typeof WOUND_MODELS)[number];

/** Every world setting that a rule reads, with its value in a new world. */
export const DEFAULT_SETTINGS = {
  woundModel: "standard" as WoundModel,
  conditionVariants: false,
  horror: true,
  sanity: true,
  magicPoints: true,
  lenient: false,
  autoRoll: false,
  halveStrengthBonus: false,
  minimumDamage: 1,
  fistDamage: "1d3",
  crushingPenalty: 2,
  loadPerStrength: 3,
  roundSeconds: 6,
  doubleNeedsTalent: true,
  disarmNeedsContest: true,
  faintMinutes: 10,
  careHealing: "2d3",
  firstAidHealing: "1d3",
  lightTraumaDays: 7,
  severeTraumaDays: 28,
  horrorPerProgress: 1,
  horrorPerSleep: 5,
  madnessHorror: 5,
  calmMinutes: 60,
  madnessSanity: 5,
  insaneAtZero: true,
};

export type Settings = Readonly<typeof DEFAULT_SETTINGS>;
