import { writeFile } from "node:fs/promises";
import { stringify } from "yaml";
import { library } from "../content/library/source";
import { rateCreature, rateFights, type Ratings } from "../content/ratings";

const ratings: Ratings = {
  creatures: Object.fromEntries(library().bestiary.map(({ slug }) => [slug, rateCreature(slug)])),
  six: rateFights(6),
  four: rateFights(4),
};
await writeFile(
  "content/ratings.yaml",
  `# Written by \`npm run rate\`; docs/content.md has the method.\n${stringify(ratings)}`,
);
