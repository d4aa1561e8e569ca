const { fields } = foundry.data;
const { api, apps, sheets } = foundry.applications;

class Creature extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const number = (initial) =>
      new fields.NumberField({ required: true, nullable: false, integer: true, max: 99, initial });
    return {
      hp: new fields.SchemaField({ value: number(10), max: number(10) }),
      biography: new fields.HTMLField(),
    };
  }
}

class Sheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/season-of-gates/sheet.hbs" } };
}

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, { character: Creature, npc: Creature });
  apps.DocumentSheetConfig.registerSheet(Actor, game.system.id, Sheet);
});
