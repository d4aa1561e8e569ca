const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;

/** What our windows extend. Extending the mixin directly, with no type parameter, overflows the type checker. */
export abstract class GatesWindow<Context extends object> extends HandlebarsApplicationMixin(
  ApplicationV2,
)<Context> {}
