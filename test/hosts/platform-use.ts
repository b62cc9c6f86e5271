// Lists the platform features that the source uses, each under the keys that MDN's compatibility data may know it by.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

export type Use = { keys: string[]; file: string };

/** TypeScript's name for a type, as the data's name for the same thing. */
const builtIn = (name: string) =>
  name
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Ui|I)nt\d+Array$|^Float\d+Array$/, 'TypedArray')
    .replace(/^(Array|Map|Set|String|RegExpString)Iterator$|^IteratorObject$/, 'Iterator');

function keysOf(checker: ts.TypeChecker, node: ts.Identifier, symbol: ts.Symbol): string[] {
  const name = node.text;
  const owner = symbol.declarations![0].parent;
  if (!ts.isInterfaceDeclaration(owner) && !ts.isTypeLiteralNode(owner))
    return [
      `api.${name}`,
      `api.Window.${name}`,
      `javascript.builtins.${name}`,
      `javascript.builtins.Intl.${name}`,
    ];
  const access = ts.isPropertyAccessExpression(node.parent) ? node.parent.expression : undefined;
  // TypeScript declares many members on mixins, which the data files under each class that has them.
  const owners = [
    ts.isInterfaceDeclaration(owner) ? owner.name.text : access?.getText(),
    access && checker.getTypeAtLocation(access).getNonNullableType().symbol?.name,
    ...(ts.isInterfaceDeclaration(owner) && /Mixin|Node$|OrSVG|Handlers|Editable/.test(owner.name.text)
      ? ['Element', 'HTMLElement']
      : []),
  ].filter((type) => type !== undefined);
  return owners.flatMap((type) => [
    `api.${type}.${name}_static`,
    `api.${type}.${name}`,
    `javascript.builtins.${builtIn(type)}.${name}`,
    `javascript.builtins.Intl.${type}.${name}`,
  ]);
}

const CSS_PATTERNS: [RegExp, (...names: string[]) => string[]][] = [
  [/[{;]\s*([a-z][a-z-]+):/g, (name) => [`css.properties.${name}`]],
  [/([a-z][a-z-]+): ([a-z-]+)/g, (name, value) => [`css.properties.${name}.${value}`]],
  [/:([a-z-]+)/g, (name) => [`css.selectors.${name}`]],
  [/@([a-z-]+)/g, (name) => [`css.at-rules.${name}`]],
  [
    /([a-z-]+)\(/g,
    (name) => ['', 'color.', 'gradient.', 'easing-function.'].map((kind) => `css.types.${kind}${name}`),
  ],
  [/([a-z]+)\(from /g, (name) => [`css.types.color.${name}.relative_syntax`]],
  [/\dcq[a-z]+/g, () => ['css.types.length.container_query_length_units']],
  [/\d[dsl]v[hw]/g, () => ['css.types.length.viewport_percentage_units_dynamic']],
  [/&/g, () => ['css.selectors.nesting']],
];

/** A text plugin's terminal is styled by plain strings. */
const isStyle = (node: ts.Node, file: string) =>
  ts.isTaggedTemplateExpression(node)
    ? node.tag.getText() === 'css'
    : file.includes('src/plugins/text/') && (ts.isTemplateLiteral(node) || ts.isStringLiteral(node));

export function platformUse(): Use[] {
  const config = ts.parseJsonConfigFileContent(
    JSON.parse(readFileSync('tsconfig.json', 'utf8')),
    ts.sys,
    '.',
  );
  const program = ts.createProgram(config.fileNames, config.options);
  const checker = program.getTypeChecker();
  const uses: Use[] = [];
  for (const file of config.fileNames) {
    const visit = (node: ts.Node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      if (ts.isIdentifier(node)) {
        const symbol = ts.isBindingElement(node.parent)
          ? checker.getTypeAtLocation(node.parent.parent).getProperty(node.text)
          : checker.getSymbolAtLocation(node);
        const home = symbol?.declarations?.[0]?.getSourceFile();
        if (home && program.isSourceFileDefaultLibrary(home))
          uses.push({ file, keys: keysOf(checker, node, symbol!) });
      } else if (isStyle(node, file)) {
        const text = node.getText().replace(/\/\*.*?\*\//gs, '');
        for (const [pattern, keys] of CSS_PATTERNS)
          for (const [, ...names] of text.matchAll(pattern)) uses.push({ file, keys: keys(...names) });
      }
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file)!);
  }
  return uses;
}
