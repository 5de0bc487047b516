// Turns one operation into a command, and a command's words back into the operation's input.
import { resolve, sep } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import type { Operation } from '../operations/operation.js';
import { fieldsOf, fieldValue, type Field } from './fields.js';

export interface Invocation {
  input: Record<string, unknown>;
  dir: string | undefined;
  json: boolean;
}

export function addCommonOptions(command: Command): Command {
  return command
    .option('--dir <project>', "The project's folder. Default: the repository around the working directory.")
    .option('--json', 'Print the result as JSON.');
}

export function describeCommand(
  command: Command,
  operation: Operation,
  act: (call: Invocation) => Promise<void>,
): void {
  const { positionals: names = [], hidden = [], stdin, leadingProject, examples = [] } = operation.commandLine ?? {};
  const fields = fieldsOf(operation).filter(({ name }) => !hidden.includes(name) && name !== stdin);
  const positionals = names.flatMap((name) => fields.filter((field) => field.name === name));
  const options = new Map(
    fields.filter((field) => !positionals.includes(field)).map((f) => [f, optionFor(f, !names.length)]),
  );

  command.description(operation.summary).summary(operation.summary.split(/(?<=\.)\s/)[0] ?? '');
  for (const field of positionals) command.addArgument(argumentFor(field));
  for (const option of options.values()) command.addOption(option);
  addCommonOptions(command).allowExcessArguments(Boolean(leadingProject));
  if (examples.length) command.addHelpText('after', `\nExamples:\n${examples.map((e) => `  baton ${e}`).join('\n')}`);

  command.action(async () => {
    const words = [...command.args];
    const given = command.opts<Record<string, unknown>>();
    const dir = typeof given.dir === 'string' ? given.dir : undefined;
    if (leadingProject && words.length > positionals.length && startsWithProject(words, dir)) words.shift();
    if (leadingProject && words.length > positionals.length) {
      command.error('error: too many arguments. Put text that has spaces in quotes.');
    }
    const input: Record<string, unknown> = {};
    positionals.forEach((field, at) => {
      input[field.name] = field.kind === 'list' ? words.slice(at) : fieldValue(field, words[at]);
    });
    for (const [field, option] of options) input[field.name] = fieldValue(field, given[option.attributeName()]);
    await act({ input, dir, json: given.json === true });
  });
}

/** `note shop "half done"` names a project. `note half done` only lacks its quotes, and must not lose a word. */
function startsWithProject([first = '', next = '']: string[], dir = '.'): boolean {
  return resolve(dir).split(sep).includes(first) || (!/\s/.test(first) && !/^[a-z]+$/i.test(next));
}

function helpFor({ description, choices, fallback, kind }: Field): string {
  const notes = [description];
  if (choices.length) notes.push(`One of: ${choices.join(', ')}.`);
  if (typeof fallback === 'number' || (typeof fallback === 'string' && fallback)) notes.push(`Default: ${fallback}.`);
  if (kind === 'list') notes.push('Can be repeated.');
  return notes.join(' ');
}

function argumentFor(field: Field): Argument {
  const name = field.kind === 'list' ? `${field.flag}...` : field.flag;
  return new Argument(field.required ? `<${name}>` : `[${name}]`, helpFor(field));
}

/** `greedy`: a list's flag takes all the words after it, which it can where the command has no words of its own. */
function optionFor(field: Field, greedy: boolean): Option {
  if (field.kind === 'switch') return new Option(`--${field.fallback ? 'no-' : ''}${field.flag}`, field.description);
  const value = field.kind === 'number' ? 'n' : field.kind === 'list' && greedy ? 'text...' : 'text';
  const option = new Option(`--${field.flag} <${value}>`, helpFor(field));
  if (field.kind !== 'list') return option;
  return option.argParser((value: string, earlier: string[] | undefined) => [...(earlier ?? []), value]);
}
