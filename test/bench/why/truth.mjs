// Rebuilds whole files from a log's edits and keeps each line's turn by a line diff, as `git blame -w` would.
// It shares no code with the matcher. Claude Code's and Codex's logs are read here directly: they also hold the text
// that was in a file before the agent came.
import { readFileSync } from 'node:fs';
import { diffArrays } from 'diff';

/** A line that no agent wrote. */
export const PERSON = 0;
/** A line that changed between two edits, by a hand or a formatter. It is not scored. */
export const UNKNOWN = -1;

const squeezed = (text) => text.replace(/\s+/g, '');

function parsed(line) {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}

function claudeSteps(records) {
  return records.flatMap(({ toolUseResult: result, timestamp }) => {
    if (!result?.filePath || !result.structuredPatch) return [];
    const step = { path: result.filePath, timestamp, original: result.originalFile ?? result.originalFileContents };
    if (typeof result.content === 'string') return { ...step, content: result.content };
    const edits = result.edits ?? [
      { old_string: result.oldString, new_string: result.newString, replace_all: result.replaceAll },
    ];
    return {
      ...step,
      hunks: edits.map((edit) => ({ before: edit.old_string, after: edit.new_string, all: edit.replace_all })),
    };
  });
}

function codexSteps(records) {
  const applied = new Set(
    records.filter(({ payload }) => /Success\. Updated/.test(payload?.output)).map(({ payload }) => payload.call_id),
  );
  return records.flatMap(({ payload, timestamp }) => {
    if (payload?.name !== 'apply_patch' || !applied.has(payload.call_id)) return [];
    return payload.input
      .split(/^\*\*\* (?=\w+ File: )/m)
      .slice(1)
      .map((section) => {
        const [, verb, path, body] = /^(\w+) File: (.*)\n?([^]*)/.exec(section);
        const side = (hunk, sign) =>
          hunk
            .split('\n')
            .filter((line) => line[0] === sign || line[0] === ' ')
            .map((line) => line.slice(1))
            .join('\n');
        if (verb !== 'Update') return { path, timestamp, content: side(body, '+') };
        const hunks = body.split(/^@@.*$/m).map((hunk) => ({ before: side(hunk, '-'), after: side(hunk, '+') }));
        return { path, timestamp, hunks: hunks.filter(({ before, after }) => before !== after) };
      });
  });
}

function stepsOf(session, file) {
  const read = { 'claude-code-log': claudeSteps, 'codex-log': codexSteps }[session.format];
  const direct = read?.(readFileSync(file, 'utf8').split('\n').flatMap(parsed)) ?? [];
  const turnAt = (time) => session.turns.findLast((turn) => turn.role === 'assistant' && turn.timestamp <= time)?.index;
  if (direct.length) return direct.map((step) => ({ ...step, turn: turnAt(step.timestamp) ?? UNKNOWN }));
  return session.turns.flatMap(({ index: turn, edits }) =>
    edits
      .filter(({ written }) => written !== undefined)
      .map(({ path, written, replaced }) => ({
        path,
        turn,
        ...(replaced ? { hunks: [{ before: replaced, after: written }] } : { content: written }),
      })),
  );
}

/** `lines` changed to `text`. Those that the diff finds new are `turn`'s. */
function changed(lines, text, turn) {
  const next = text.split(/\r?\n/);
  const result = [];
  let from = 0;
  for (const { added, removed, count } of diffArrays(
    lines.map((line) => squeezed(line.text)),
    next.map(squeezed),
  )) {
    for (let n = 0; n < count && !removed; n++)
      result.push({ text: next[result.length], turn: added ? turn : lines[from + n].turn });
    if (!added) from += count;
  }
  return result;
}

/** A hunk shows text that was there all along. It goes where it overlaps what is known, else at the end. */
function revealing(lines, before) {
  const shown = before.split('\n');
  const known = lines.map(({ text }) => squeezed(text));
  const wanted = shown.map(squeezed);
  let best = { start: lines.length, size: 25 };
  for (let start = -shown.length; start < lines.length; start++) {
    const size = wanted.reduce((sum, text, at) => sum + (known[start + at] === text ? text.length : 0), 0);
    if (size > best.size) best = { start, size };
  }
  const overlaps = (at) => at >= best.start && at < best.start + shown.length && known[at] === wanted[at - best.start];
  const first = lines.findIndex((_, at) => overlaps(at));
  const place = first < 0 ? lines.length : first;
  const turnOf = (at) =>
    overlaps(best.start + at) ? lines[best.start + at].turn : known.includes(wanted[at]) ? UNKNOWN : PERSON;
  return [
    ...lines.slice(0, place),
    ...shown.map((text, at) => ({ text, turn: turnOf(at) })),
    ...lines.filter((_, at) => at >= place && !overlaps(at)),
  ];
}

export const textOf = (lines) => lines.map(({ text }) => text).join('\n');

/** Each edited file's path as the log spells it, with its final lines. */
export function rebuildFiles(session, file) {
  const files = new Map();
  for (const { path, turn, original, content, hunks = [] } of stepsOf(session, file)) {
    let lines = files.get(path) ?? [];
    if (original) lines = changed(lines, original, lines.length ? UNKNOWN : PERSON);
    if (content !== undefined) lines = changed(lines, content, turn);
    for (const hunk of hunks) {
      const [before, after] = [hunk.before, hunk.after].map((text) => text.replaceAll('\r', ''));
      if (!textOf(lines).includes(before)) lines = revealing(lines, before);
      const text = textOf(lines);
      lines = changed(
        lines,
        before ? text[hunk.all ? 'replaceAll' : 'replace'](before, () => after) : `${text}\n${after}`,
        turn,
      );
    }
    files.set(path, lines);
  }
  return files;
}
