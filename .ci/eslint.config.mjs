import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: {
      sourceType: "script",
      // The build wraps each script in a function that passes it SITE.
      globals: { ...globals.browser, SITE: "readonly" },
    },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
  { files: ["**/preview/page/*.js"], languageOptions: { sourceType: "module" } },
];
