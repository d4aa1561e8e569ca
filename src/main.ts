import "../styles/main.scss";
import { api } from "./api";
import { registerChat } from "./applications/chat/register";
import { offerParty } from "./applications/party/open";
import { followMapTargets } from "./applications/shared/targets";
import { SHARED_PARTIALS } from "./applications/shared/templates";
import { registerSheets } from "./applications/sheet/register";
import { registerFightInterface } from "./applications/tracker/register";
import { registerWelcome } from "./applications/welcome/open";
import { registerStatBlockButton } from "./applications/stat-block/open";
import { ActionModel } from "./data/action-model";
import { CharacterModel } from "./data/character-model";
import { registerStatuses } from "./data/effects";
import { FightModel } from "./data/fight-model";
import { ITEM_MODELS } from "./data/item-models";
import { registerSettings } from "./data/settings";
import { CheckRoll, DamageRoll, PercentileRoll } from "./dice/rolls";
import { GatesActor } from "./documents/actor";
import { GatesItem } from "./documents/item";
import { GatesCombat } from "./referee/combat";
import { openWorld } from "./referee/open-world";
import { startReferee } from "./referee/referee";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  registerSettings();
  registerStatuses();

  CONFIG.Actor.documentClass = GatesActor;
  CONFIG.Item.documentClass = GatesItem;
  CONFIG.Combat.documentClass = GatesCombat as typeof Combat;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, npc: CharacterModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { action: ActionModel });
  Object.assign(CONFIG.Combat.dataModels, { base: FightModel });
  CONFIG.Dice.rolls.push(CheckRoll, DamageRoll, PercentileRoll);

  const tracked = { bar: ["hp", "mp", "sanity", "horror"], value: ["defence.melee", "dr.value"] };
  CONFIG.Actor.trackableAttributes = { character: tracked, npc: tracked };

  void foundry.applications.handlebars.loadTemplates(SHARED_PARTIALS);
  offerParty();
  followMapTargets();
  registerFightInterface();
  registerChat();
  registerStatBlockButton();
  registerWelcome();
  registerSheets();
});

Hooks.once("ready", () => {
  void openWorld().then((usable) => {
    if (usable) startReferee();
  });
});
