import { truncateSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_RECORD_BYTES } from '../../../extension/store/transcripts/limits.js';
import { readTranscriptFile, readTranscriptText } from '../../../extension/store/transcripts/read.js';
import { RecordSplitter } from '../../../extension/store/transcripts/record-splitter.js';
import { sniffTranscriptFile } from '../../../extension/store/transcripts/sniff.js';
import { antigravityExport } from '../../support/chats.js';
import { conversation, folder, jsonl, samples, save } from './samples.js';

/** A zstd frame of raw blocks (type 0) and runs of one byte (type 1). */
function zstd(blocks, window = 0x38) {
  const framed = blocks.map(([type, size, bytes], at) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE((size << 3) | (type << 1) | Number(at === blocks.length - 1), 0, 3);
    return Buffer.concat([header, bytes]);
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, window]), ...framed]);
}

const FORMS = {
  'CRLF and a BOM': (records) => `\uFEFF${jsonl(records).replaceAll('\n', '\r\n')}`,
  'UTF-16 LE': (records) => Buffer.from(`\uFEFF${jsonl(records)}`, 'utf16le'),
  'UTF-16 BE': (records) => Buffer.from(`\uFEFF${jsonl(records)}`, 'utf16le').swap16(),
  'a title above': (records) => `# [draft] My {cart} chat\n\n${jsonl(records)}`,
  'a code fence': (records) => `\`\`\`json\n${jsonl(records)}\`\`\`\n`,
  'trailing commas': (records) => jsonl(records).replaceAll('}\n', ',}\n'),
  'no last line end': (records) => jsonl(records).trimEnd(),
  'pretty-printed': (records) => records.map((record) => JSON.stringify(record, null, 2)).join('\n'),
  'one list on one line': (records) => JSON.stringify(records),
  'a pretty-printed list': (records) => JSON.stringify(records, null, '\t'),
  'a cut-off last line': (records) => `${jsonl(records)}{"type":"user","mess`,
  'a broken line inside': (records) => `${jsonl(records.slice(0, 1))}{"a":[1,\n{"b":"cut\n${jsonl(records.slice(1))}`,
  zstd: (records) => zstd([[0, Buffer.byteLength(jsonl(records)), Buffer.from(jsonl(records))]]),
};

test.each(Object.entries(FORMS))('every format reads the same with %s', async (_, form) => {
  for (const records of Object.values(samples)) {
    const clean = await readTranscriptText(jsonl(records));
    expect(clean.problems).toEqual([]);
    const path = save('notes.txt', form(records));
    expect((await readTranscriptFile(path)).sessions).toEqual(clean.sessions);
    expect(sniffTranscriptFile(path)).toBe(clean.format);
  }
});

test('chats of any formats in one file are read one by one', async () => {
  const other = JSON.parse(JSON.stringify(samples.claudeCode).replaceAll('"s1"', '"s2"'));
  const chats = [other, ...Object.values(samples)];
  const each = await Promise.all(chats.map((records) => readTranscriptText(jsonl(records))));
  expect((await readTranscriptText(jsonl(chats.flat()))).sessions).toEqual(each.flatMap(({ sessions }) => sessions));
});

test('what is skipped is counted', async () => {
  const { problems } = await readTranscriptText(`${jsonl([...samples.codex, { type: 'novel' }])}oops\n{"ty`);
  expect(problems).toEqual([
    'Skipped 1 record of unknown kind (novel).',
    'Skipped 1 line that is not valid JSON.',
    'The last record is cut off.',
  ]);
});

test('a message of unknown kind inside a document is counted too', async () => {
  const messages = [
    { id: '1', type: 'user', content: 'Hi' },
    { id: '2', type: 'novel' },
    { id: '3', type: 'gemini', content: 'Yes', tokens: { input: '350' } },
  ];
  const { problems, sessions } = await readTranscriptText(JSON.stringify({ sessionId: 'g', messages }));
  expect([problems, sessions[0].contextTokens]).toEqual([['Skipped 1 record of unknown kind.'], 350]);
});

test('a document that lost its last line is still read', async () => {
  const { sessions } = await readTranscriptText(JSON.stringify(conversation('c1'), null, 2).slice(0, -2));
  expect(sessions[0].turns).toHaveLength(2);
});

test('a text export that quotes a log is a text export', async () => {
  const chat = antigravityExport([{ user: `Explain:\n${jsonl(samples.cursor)}` }, { agent: 'A log.' }]);
  expect((await readTranscriptText(chat)).format).toBe('antigravity-export');
});

test("an export's zip gives the conversations of its numbered files, in order", async () => {
  const list = (...ids) => strToU8(JSON.stringify(ids.map(conversation)));
  const files = {
    'x/conversations-10.json': [list('c'), { level: 0 }],
    'user.json': list('no'),
    'x/conversations-2.json': list('a', 'b'),
  };
  const path = save('export.zip', zipSync(files));
  expect((await readTranscriptFile(path)).sessions.map(({ hostId }) => hostId)).toEqual(['a', 'b', 'c']);
  expect(sniffTranscriptFile(path)).toBe('chatgpt-export');
});

test('reading reports progress and can be cancelled', async () => {
  const path = save('long.jsonl', jsonl(samples.codex) + '\n'.repeat(600_000));
  const stop = new AbortController();
  const shares = [];
  const progress = (done, total) => shares.push(done / total) && stop.abort();
  await expect(readTranscriptFile(path, { signal: stop.signal, progress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(shares).toEqual([expect.closeTo(0.43, 1)]);
});

describe('refusals', () => {
  const spaces = Array(600).fill([1, 128 * 1024, Buffer.from(' ')]);
  test.each([
    ['not_found', () => `${folder}/absent`],
    ['not_a_file', () => folder],
    ['empty_transcript', () => save('a', ' \n')],
    ['not_a_transcript', () => save('a', '{"name":"shop"}')],
    ['not_a_transcript', () => save('a', `# Log format\n\n\`\`\`json\n${jsonl(samples.cursor)}\`\`\``)],
    ['not_a_transcript', () => save('a', zipSync({ 'photo.png': strToU8('x') }))],
    ['damaged_archive', () => save('a', zipSync({ 'conversations.json': strToU8('[]') }).subarray(0, 60))],
    ['too_large', () => save('a', zstd(spaces))],
    ['too_large', () => save('a', zstd(spaces.slice(0, 1), 0xa8))],
  ])('%s (%#)', async (reason, make) => {
    const path = make();
    await expect(readTranscriptFile(path)).rejects.toMatchObject({ reason, message: expect.stringContaining(path) });
    expect(sniffTranscriptFile(path)).toBeNull();
  });

  test('a log with no messages', async () => {
    await expect(readTranscriptText(jsonl(samples.codex.slice(0, 3)))).rejects.toMatchObject({
      reason: 'empty_transcript',
    });
  });

  test.skipIf(process.platform === 'win32')('a file past the limit', async () => {
    const path = save('huge.jsonl', jsonl(samples.codex));
    truncateSync(path, MAX_FILE_BYTES + 1);
    await expect(readTranscriptFile(path)).rejects.toThrow('larger than 4 GB');
  });

  test('a line past the limit', () => {
    const splitter = new RecordSplitter('log', () => undefined);
    const chunk = Buffer.alloc(MAX_RECORD_BYTES / 128, '{');
    for (let count = 0; count < 128; count++) splitter.push(chunk);
    expect(() => splitter.push(chunk)).toThrow('larger than 128 MB');
  });
});
