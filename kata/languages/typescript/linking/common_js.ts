/** Turns `module.exports` and `require` into `export` and `import`. Every line keeps its number. */
import { type Edit, edited, parse, ts } from "./syntax.ts";

/** Replaces a statement, or its start, and keeps the line breaks. */
function inPlace(statement: ts.Node, text: string, end: number = statement.end): Edit {
  const start = statement.getStart(), old = statement.getSourceFile().text.slice(start, end);
  return [start, end, text + old.replace(/[^\n]/g, "")];
}

/** The assignment in a statement, which `if (typeof module !== "undefined")` may guard. */
function assignmentIn(node: ts.Node): ts.BinaryExpression | undefined {
  if (
    ts.isIfStatement(node) && !node.elseStatement && /\bmodule\b/.test(node.expression.getText())
  ) {
    return assignmentIn(node.thenStatement);
  }
  if (ts.isBlock(node) && node.statements.length === 1) return assignmentIn(node.statements[0]);
  if (!ts.isExpressionStatement(node) || !ts.isBinaryExpression(node.expression)) return;
  return node.expression.operatorToken.getText() === "=" ? node.expression : undefined;
}

/** `{ a, b: c }` as `a, c as b`, if it holds only names. */
function exportList(value: ts.Expression): string | undefined {
  if (!ts.isObjectLiteralExpression(value)) return;
  const items = value.properties.map((property) =>
    ts.isShorthandPropertyAssignment(property)
      ? property.name.text
      : ts.isPropertyAssignment(property) && ts.isIdentifier(property.initializer) &&
        `${property.initializer.text} as ${property.name.getText()}`
  );
  return items.every(Boolean) ? items.join(", ") : undefined;
}

function exportEdits(statement: ts.Statement): Edit[] {
  const assignment = assignmentIn(statement);
  const match = assignment?.left.getText().match(
    /^(?:module\.exports|(?:module\.)?exports\.(.+))$/,
  );
  if (!assignment || !match) return [];
  const [, name] = match, value = assignment.right;
  const around = (before: string, after: string): Edit[] => [
    inPlace(statement, before, value.getStart()),
    [value.end, statement.end, after],
  ];
  if (name) {
    return ts.isIdentifier(value)
      ? [inPlace(statement, `export { ${value.text} as ${name} };`)]
      : around(`const ${name}$ = `, `; export { ${name}$ as ${name} };`);
  }
  const list = exportList(value);
  if (list !== undefined) return [inPlace(statement, `export { ${list} };`)];
  if (!ts.isObjectLiteralExpression(value)) return around("export default ", ";");
  const names = value.properties.flatMap(({ name }) =>
    name && ts.isIdentifier(name) ? name.text : []
  );
  return around(
    `const { ${names.map((name) => `${name}: ${name}$`).join(", ")} } = `,
    `; export { ${names.map((name) => `${name}$ as ${name}`).join(", ")} };`,
  );
}

function importEdits(statement: ts.Statement): Edit[] {
  if (!ts.isVariableStatement(statement)) return [];
  const [{ name, initializer }, ...others] = statement.declarationList.declarations;
  const [, specifier] = initializer?.getText().match(/^require\((["'].*["'])\)$/) ?? [];
  if (!specifier || others.length > 0) return [];
  const names = name.getText().replace(/\s*:\s*/g, " as ").replace(/\s+/g, " ");
  return [inPlace(statement, `import ${names} from ${specifier};`)];
}

export function withoutCommonJs(text: string): string {
  const { statements } = parse(text);
  return edited(text, statements.flatMap((one) => [...exportEdits(one), ...importEdits(one)]));
}
