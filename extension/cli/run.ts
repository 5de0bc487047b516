import { Command, CommanderError } from 'commander';
import { listings } from '../operations/catalog.js';
import type { Operation } from '../operations/operation.js';
import { asRefusal, perform, renderResult } from '../operations/perform.js';
import { tuneEngine } from '../operations/workload.js';
import { VERSION } from '../version.js';
import { addCommonOptions, describeCommand, type Invocation } from './command.js';
import { exitQuietlyOnClosedPipe, outputStyle, printText, progressLine, readStdin } from './terminal.js';

const EXIT = { done: 0, refused: 1, usage: 2 };

const GROUPS: Record<string, string> = {
  memory: 'Add, list and forget durable facts.',
  records: 'List, add, edit, retire and compare records.',
  mined: 'List and judge what was mined from transcripts.',
  links: 'List, check, accept and revoke shared links.',
  config: 'Read and change settings.',
};

const OVERVIEW = `
Examples:
  baton import                       index this project's agent logs
  baton reincarnate "Fix the login"  hand the newest session to a fresh agent
  baton search "rate limit"          search all history
  baton connect claude-code          give an agent Baton's tools and hooks`;

export interface OtherSurfaces {
  serveMcp: (dir: string | undefined) => Promise<void>;
}

/** Runs one command line and returns its exit code. */
export async function runCli(args: string[], { serveMcp }: OtherSurfaces): Promise<number> {
  exitQuietlyOnClosedPipe();
  let exitCode = EXIT.done;
  const program = new Command('baton')
    .description("Hands a coding agent's work to the next one, with no model call and no network.")
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', OVERVIEW);

  const words = commandFirst(args);
  const offered = Object.values(listings).filter(({ command }) => command);
  const named = offered.filter(({ command }) => command?.split(' ')[0] === words[0]);
  // Only help and usage errors need every command's code.
  for (const listing of named.length || words[0] === 'mcp' ? named : offered) {
    const operation = await listing.load();
    describeCommand(commandAt(program, listing.command ?? ''), operation, async (invocation) => {
      exitCode = await execute(operation, invocation);
    });
  }
  addCommonOptions(program.command('mcp'))
    .description("Serve Baton's tools to an agent over standard input and output.")
    .action((options: { dir?: string }) => serveMcp(options.dir));

  try {
    await program.parseAsync(words, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    throw error;
  }
}

/** Lets `--dir` and `--json` stand before the command too. */
function commandFirst(args: string[]): string[] {
  let at = 0;
  while (/^--(json$|dir$|dir=)/.test(args[at] ?? '')) at += args[at] === '--dir' ? 2 : 1;
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.length ? [...args.slice(at, end), ...args.slice(0, at), ...args.slice(end)] : ['--help'];
}

function commandAt(program: Command, name: string): Command {
  return name.split(' ').reduce((parent, word) => {
    const existing = parent.commands.find((command) => command.name() === word);
    return existing ?? parent.command(word).description(GROUPS[word] ?? '');
  }, program);
}

async function execute(operation: Operation, { input, dir, json }: Invocation): Promise<number> {
  const progress = progressLine();
  const printJson = (value: object): boolean => process.stdout.write(`${JSON.stringify(value)}\n`);
  try {
    const stdinField = operation.commandLine?.stdin;
    if (stdinField) input[stdinField] = await readStdin(operation.commandLine?.stdinPatience);
    const output = await perform(operation, input, { surface: 'cli', dir, progress: progress.show, tune: tuneEngine });
    progress.clear();
    if (json) printJson(output);
    else printText(process.stdout, renderResult(operation, output, outputStyle()));
    return EXIT.done;
  } catch (error) {
    progress.clear();
    if (process.env.BATON_DEBUG) console.error(error);
    const refusal = asRefusal(error);
    if (json) printJson(refusal);
    else printText(process.stderr, `baton: ${refusal.message}`);
    return EXIT.refused;
  }
}
