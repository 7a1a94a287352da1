import js from "@eslint/js";
import globals from "globals";

const MARKUP = "/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML|srcdoc)$/";

export default [
  { ignores: ["**/vendor/", ".*/", "build/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": ["error", "name", "event", "status", "screen", "open", "close"],
      "no-restricted-syntax": [
        "error",
        {
          selector: `Identifier[name=${MARKUP}]`,
          message: "Players' text must never be read as markup.",
        },
      ],
    },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
];
