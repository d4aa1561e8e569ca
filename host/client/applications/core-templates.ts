/** Stand-ins for the core templates that systems name by path (draw-steel uses each of these paths). */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">{{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span></a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{type}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>{{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span></button>{{/each}}</footer>`,
  "templates/dice/roll.hbs": `<div class="dice-roll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div>{{{tooltip}}}<h4 class="dice-total">{{total}}</h4></div></div>`,
  "templates/dice/tooltip.hbs": `<div class="dice-tooltip"><ol class="dice-rolls">{{#each parts}}{{#each results}}<li class="roll die">{{result}}</li>{{/each}}{{/each}}</ol></div>`,
  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">{{#if user.isGM}}<nav class="encounters">
    <button type="button" data-action="createCombat" aria-label="{{localize "COMBAT.Create"}}"><i class="fa-solid fa-plus" inert></i></button>
    {{#each combats}}<button type="button" data-action="cycleCombat" data-combat-id="{{id}}" aria-pressed="{{active}}">{{label}}</button>{{/each}}</nav>{{/if}}
    <strong class="encounter-title">{{#if combat.round}}Round {{combat.round}}{{else if combat}}Not Started{{else}}No Encounter{{/if}}</strong></header>`,
  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker plain">{{#each turns}}<li class="combatant {{css}}" data-combatant-id="{{id}}">{{name}}</li>{{/each}}</ol>`,
  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls">{{#if (and combat user.isGM)}}{{#if combat.round}}
    <button type="button" data-action="nextRound">{{localize "COMBAT.RoundNext"}}</button><button type="button" data-action="endCombat">{{localize "COMBAT.End"}}</button>
    {{else}}<button type="button" data-action="startCombat">{{localize "COMBAT.Begin"}}</button>{{/if}}{{/if}}</nav>`,
};
