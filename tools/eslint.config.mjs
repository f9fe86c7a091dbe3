// tools/lint runs these on the report's script. Each rule finds a fault, and none is about layout.
const faults = `array-callback-return eqeqeq no-cond-assign no-const-assign no-constant-binary-expression
  no-constant-condition no-dupe-else-if no-dupe-keys no-duplicate-case no-eval no-fallthrough no-implied-eval
  no-loss-of-precision no-redeclare no-self-assign no-self-compare no-shadow no-sparse-arrays no-undef no-unreachable
  no-unsafe-negation no-unsafe-optional-chaining no-unused-expressions no-unused-vars no-useless-assignment
  no-useless-escape no-var prefer-const use-isnan valid-typeof`;
const globals = Object.fromEntries(["Blob", "URL", "document", "location", "window"].map((name) => [name, "readonly"]));

export default [
  { rules: Object.fromEntries(faults.split(/\s+/).map((rule) => [rule, "error"])) },
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals } },
];
