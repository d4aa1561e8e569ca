import type { StatusId } from "../../rules/model/status-ids";
import type { World } from "../../rules/model/world";
import { VARIANT_ROWS } from "../../rules/statuses/conditions";
import { t } from "../../text/labels";

export const ruleText = (status: StatusId, { settings }: World): string =>
  t(`Status.${status}.${settings.conditionVariants && status in VARIANT_ROWS ? "variant" : "text"}`);
