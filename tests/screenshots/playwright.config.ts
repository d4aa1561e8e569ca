import base from "../../playwright.config";

export default { ...base, testDir: ".", testMatch: "readme.ts", projects: [{ name: "screenshots" }] };
