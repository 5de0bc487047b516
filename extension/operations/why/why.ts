import * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import { counted } from '../../core/text/display.js';
import { frameRecord, neutralise } from '../../core/text/frame.js';
import { splitLine } from '../../core/why/paths.js';
import { lastingRecords } from '../../store/why/file-records.js';
import { findFile } from '../../store/why/find-file.js';
import { defineOperation, type Style } from '../operation.js';
import { fileEntries, lineEntries, type Entry } from './entries.js';
import { openEdits, storyOf } from './story.js';

interface Answer {
  /** Null when the name fits several files. */
  file: string | null;
  line: number | null;
  entries: Entry[];
  /** The files that an ambiguous name fits. */
  candidates: string[];
  notes: string[];
}

const MOST_CANDIDATES = 30;

export const why = defineOperation({
  summary:
    'Tell why a file or one of its lines was changed. Gives the request, the agent’s reason, and the decisions and ' +
    'dead ends around it, each with a citation. Call it before changing code that looks wrong.',
  input: z.object({
    file: z.string().trim().min(1).max(4000).describe('A path or a bare name. It may end in :LINE.'),
    line: z.number().int().min(1).optional().describe('A line of the file as it is now, from 1.'),
    limit: z.number().int().min(1).max(200).default(10).describe('The most entries to give.'),
  }),
  readOnly: true,
  commandLine: { positionals: ['file'], leadingProject: true, examples: ['why src/upload.ts:42', 'why cache.go'] },

  async run(input, context): Promise<Answer> {
    const edits = await openEdits(context);
    const target = edits.tree.exists(input.file) ? { file: input.file, line: undefined } : splitLine(input.file);
    const line = input.line ?? target.line ?? null;
    if (line === 0) throw new Refusal('invalid_input', 'Lines count from 1. Give a line of the file, or none.');
    const lasting = lastingRecords(edits);
    const found = findFile(
      edits,
      target.file,
      context.cwd,
      lasting.flatMap(({ files }) => files),
    );
    const [file = ''] = found;
    if (found.length > 1) {
      const notes = [`${target.file} fits ${found.length} files. Ask again with one of them:`];
      return { file: null, line, entries: [], candidates: found.slice(0, MOST_CANDIDATES), notes };
    }
    if (edits.tree.isFolder(file)) throw new Refusal('not_a_file', `${target.file} is a folder. Name a file in it.`);

    const text = edits.tree.read(file);
    const lines = text?.replace(/\n$/, '').split('\n');
    if (line && lines && line > lines.length) {
      throw new Refusal(
        'no_line',
        `${file} has ${counted(lines.length, 'line')}. Give a line up to ${lines.length}, or none.`,
      );
    }
    const story = storyOf(edits, file, text, lasting);
    const source = line ? lines?.[line - 1] : undefined;
    // With no text to find the line in, no edit is known to have written it.
    const ofFile = fileEntries(story).map((entry) =>
      line && entry.kind === 'edit' ? { ...entry, certain: false } : entry,
    );
    const all = line && source !== undefined ? lineEntries(story, file, line, source) : ofFile;

    const notes: string[] = [];
    if (!ofFile.length) {
      notes.push(
        `Nothing is recorded about ${file}.${!edits.files.length ? ' Add this project’s history with `baton import`.' : ''}`,
      );
    } else if (line && source === undefined) {
      notes.push(`${file} cannot be read here, so this is about the whole file, not line ${line}.`);
    } else if (line && !story.claims[line - 1]) {
      const changes = story.changes.length
        ? ` Leave out the line to see the file’s ${counted(story.changes.length, 'change')}.`
        : '';
      notes.push(
        `No edit is known to have written line ${line}: it is too common to tell, or no transcript shows it.${changes}`,
      );
    }
    if (all.length > input.limit)
      notes.push(`${all.length - input.limit} more not shown. Raise the limit to see them.`);
    return { file, line, entries: all.slice(0, input.limit), candidates: [], notes };
  },

  render({ file, line, entries, candidates, notes }, style) {
    const remarks = neutralise([...notes, ...candidates.map((path) => `  ${path}`)].join('\n'));
    if (!entries.length) return remarks;
    const body = [`Why ${file}${line ? `:${line}` : ''}`, ...entries.map((entry) => renderEntry(entry, file))].join(
      '\n\n',
    );
    return [emphasise(frameRecord(body), style), remarks].filter(Boolean).join('\n');
  },
});

const LABELS: Record<Entry['kind'], string> = { edit: 'Edit', decision: 'Decision', 'dead-end': 'Dead end' };

function renderEntry({ kind, text, certain, source, timestamp, path }: Entry, file: string | null): string {
  const facts = [source, timestamp?.slice(0, 10), path && path !== file && `as ${path}`].filter(Boolean);
  return `${LABELS[kind]}${certain ? '' : ' (likely)'} · ${facts.join(' · ')}\n${text.replace(/^/gm, '  ')}`;
}

/** After framing, which would strip a terminal's escape codes. */
function emphasise(text: string, style: Style): string {
  return text.replace(
    /^(\S[^·\n]*)( · .*)$/gm,
    (_, label: string, facts: string) => style.strong(label) + style.faint(facts),
  );
}
