import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: {
      sourceType: "module",
      // The build wraps each script in a function that passes it SITE.
      globals: { ...globals.browser, SITE: "readonly" },
    },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
  {
    // Each statement does one thing, and says so.
    ignores: ["**/preview/page/*.js"],
    rules: {
      "no-cond-assign": ["error", "always"],
      "no-implicit-coercion": "error",
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
    },
  },
  {
    // What pipeline/scripts.py can join, and its minifier can read.
    ignores: ["**/preview/page/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportDefaultSpecifier, ImportNamespaceSpecifier, ExportDefaultDeclaration, ExportSpecifier",
          message: "Export a declaration, and import it by its name.",
        },
        { selector: "TemplateLiteral TemplateLiteral", message: "The minifier cannot read a template in a template." },
      ],
    },
  },
];
