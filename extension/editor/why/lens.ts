import * as vscode from 'vscode';
import { ago, counted } from '../../core/text/display.js';
import type { Change } from '../../core/why/change.js';
import type { LineRange } from '../../core/why/functions.js';
import { changeKey, countRecords, inFewWords, latestIn } from '../../core/why/labels.js';
import type { Annotations } from '../../operations/why/lines.js';
import { withoutIcons } from '../shell/inert.js';
import { setting } from '../shell/settings.js';
import type { AnnotationSource } from './annotations.js';

const { Function, Method, Constructor, Class, Module, Namespace, Struct, Object: ObjectKind } = vscode.SymbolKind;
const FUNCTIONS = [Function, Method, Constructor];
const CONTAINERS = [Class, Module, Namespace, Struct, ObjectKind];
/** A language server that is still starting must not hold the lenses back. */
const SYMBOLS_PATIENCE_MS = 1000;

function functionsAmong(symbols: vscode.DocumentSymbol[]): LineRange[] {
  return symbols.flatMap(({ kind, range, children }) => {
    if (FUNCTIONS.includes(kind)) return { start: range.start.line, end: range.end.line };
    return CONTAINERS.includes(kind) ? functionsAmong(children) : [];
  });
}

/** The language's own functions, and those that only their shape gives away, such as a constant's arrow function. */
async function functionsOf(document: vscode.TextDocument, guessed: LineRange[]): Promise<LineRange[]> {
  const symbols = await Promise.race([
    vscode.commands
      .executeCommand<vscode.DocumentSymbol[] | undefined>('vscode.executeDocumentSymbolProvider', document.uri)
      .then(undefined, () => undefined),
    new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), SYMBOLS_PATIENCE_MS)),
  ]);
  const known = functionsAmong(symbols ?? []);
  return [
    ...known,
    ...guessed.filter(({ start }) => !known.some((range) => range.start <= start && start <= range.end)),
  ];
}

function lens(document: vscode.TextDocument, line: number, title: string, change?: Change): vscode.CodeLens {
  return new vscode.CodeLens(new vscode.Range(line, 0, line, 0), {
    title,
    tooltip: 'Open this file’s timeline',
    command: 'baton.why',
    arguments: [document.uri, change ? changeKey(change) : ''],
  });
}

function fileTitle(annotations: Annotations): string {
  const { lead, changes } = annotations;
  const counts = [...(changes > 1 ? [counted(changes, 'change')] : []), ...countRecords(annotations)];
  return `Why was this changed? ${[...(lead ? [withoutIcons(inFewWords(lead))] : []), ...counts].join(' · ')}`;
}

export async function provideLenses(
  source: AnnotationSource,
  document: vscode.TextDocument,
): Promise<vscode.CodeLens[]> {
  const [atTop, aboveFunctions] = [setting<boolean>('baton.why.fileLens'), setting<boolean>('baton.why.functionLens')];
  const annotations = atTop || aboveFunctions ? await source.of(document) : undefined;
  if (!annotations || !(annotations.changes || annotations.decisions || annotations.deadEnds)) return [];
  const { claims, edits, functions, lead } = annotations;
  const lenses = atTop ? [lens(document, 0, fileTitle(annotations))] : [];
  for (const range of aboveFunctions && claims.length ? await functionsOf(document, functions) : []) {
    const claim = latestIn(claims, range);
    const edit = claim && edits[claim.edit];
    if (!edit) continue;
    const words = inFewWords({ ...edit, certain: edit.certain && claim.certain });
    if (atTop && range.start === 0 && lead && words === inFewWords(lead)) continue;
    lenses.push(lens(document, range.start, `Why: ${withoutIcons(words)} · ${ago(edit.at)}`, edit));
  }
  return lenses;
}
