export { bestOrder, type AttackOrder } from "./order";
export { rankPlans, type Plan } from "./plans";
