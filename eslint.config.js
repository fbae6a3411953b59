import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist"] },
  js.configs.recommended,
  {
    files: ["undo_author/player/**/*.js", "editors/vscode/media/*.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["editors/vscode/src/*.js"], languageOptions: { globals: globals.node } },
  {
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "prefer-const": "error",
      // Card text stays text.
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
