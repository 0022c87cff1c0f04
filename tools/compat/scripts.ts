import { join, relative } from 'node:path';
import { type Identifier, isIdentifier, isInterfaceDeclaration, type Node, SyntaxKind } from 'typescript/ast';
import { API, type Checker, type Symbol as TypeSymbol } from 'typescript/sync';
import { ROOT } from '../root.ts';

const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;
const OWNERS = [SyntaxKind.InterfaceDeclaration, SyntaxKind.VariableDeclaration, SyntaxKind.ModuleDeclaration];
/** What TypeScript calls a thing, where MDN has another name for it. */
const RENAMED: [RegExp, string][] = [
  [/^Readonly|Constructor$/, ''],
  [/^IteratorObject$/, 'Iterator'],
  [/^(Ui|I)nt\d+(Clamped)?Array$|^Float\d+Array$/, 'TypedArray'],
];

export interface Use {
  file: string;
  /** Such as `URL.canParse` or `VideoDecoder`. A mixin's member has one for each interface that it may be of. */
  names: string[];
}

function identifiersIn(node: Node, wanted: ReadonlySet<string>, found: Identifier[] = []): Identifier[] {
  if (isIdentifier(node) && wanted.has(node.text)) found.push(node);
  node.forEachChild((child) => void identifiersIn(child, wanted, found));
  return found;
}

function symbolOf(checker: Checker, name: Identifier): TypeSymbol | undefined {
  const { parent } = name;
  if (parent.kind === SyntaxKind.TypeReference) return undefined;
  if (parent.parent.kind !== SyntaxKind.ObjectBindingPattern) return checker.getSymbolAtLocation(name);
  return checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), name.text);
}

/** TypeScript declares many members on a mixin, and MDN on each interface that has it. */
function heirsOf(mixin: string, library: Node): string[] {
  const heirs: string[] = [];
  library.forEachChild((node) => {
    if (!isInterfaceDeclaration(node)) return;
    const bases = node.heritageClauses?.flatMap(({ types }) => types.map((type) => type.getText())) ?? [];
    if (bases.includes(mixin)) heirs.push(node.name.text);
  });
  return heirs;
}

function namesOf(name: string, declaration: Node): string[] {
  let owner: Node | undefined = declaration.parent;
  while (owner && !OWNERS.includes(owner.kind)) owner = owner.parent;
  if (!owner) return [/^[A-Z]/.test(name) ? name : `Window.${name}`];
  const declared = (owner as Node & { name: Identifier }).name.text;
  const library = declaration.getSourceFile();
  const isMixin = library.fileName.includes('lib.dom.') && !library.text.includes(`declare var ${declared}:`);
  const heirs = isMixin ? heirsOf(declared, library) : [];
  const renamed = RENAMED.reduce((text, [pattern, to]) => text.replace(pattern, to), declared);
  return (heirs.length > 0 ? heirs : [renamed]).map((each) => `${each}.${name}`);
}

/** Where files use a part of the browser or the language that has one of these last names. Types tell which part. */
export function builtInsUsed(isChecked: (file: string) => boolean, wanted: ReadonlySet<string>, root = ROOT): Use[] {
  const api = new API({ cwd: root });
  try {
    const [project] = api.createSnapshot({ openProjects: [join(root, 'tsconfig.json')] }).getProjects();
    if (!project) throw new Error(`TypeScript found no project in ${root}`);
    const { program, checker } = project;
    return program.getSourceFileNames().flatMap((path) => {
      const file = relative(root, path).replaceAll('\\', '/');
      const source = isChecked(file) && program.getSourceFile(path);
      return (source ? identifiersIn(source, wanted) : []).flatMap((name) => {
        const handle = symbolOf(checker, name)?.declarations.find(({ path }) => STANDARD_LIBRARY.test(path));
        const declaration = handle?.resolve(project);
        return declaration ? { file, names: namesOf(name.text, declaration) } : [];
      });
    });
  } finally {
    api.close();
  }
}
