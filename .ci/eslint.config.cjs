const js = require("@eslint/js");

module.exports = [
  js.configs.recommended,
  // The page's scripts share one scope, and tsc checks their names.
  { files: ["**/*.js", "**/*.cjs"], languageOptions: { sourceType: "script" }, rules: { "no-undef": "off" } },
];
