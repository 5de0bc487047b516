import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../extension/core/refusal.js';
import { joinPiece } from '../../../extension/core/transcript/piece.js';
import { sessionSchema } from '../../../extension/core/transcript/session.js';
import {
  readTranscriptFile,
  readTranscriptText,
  streamTranscriptFile,
} from '../../../extension/store/transcripts/read.js';
import { RecordSplitter } from '../../../extension/store/transcripts/record-splitter.js';
import { restartPointSchema } from '../../../extension/store/transcripts/restart.js';
import { claudeLog } from '../../support/chats.js';
import { jsonl, samples, save } from './samples.js';

const RUNS = { seed: 20260301, numRuns: 150 };
const sample = fc.constantFrom(...Object.values(samples));

const unlessRefused = (promise) => promise.catch((error) => (error instanceof Refusal ? null : Promise.reject(error)));

async function expectValid(content) {
  const reading = await unlessRefused(readTranscriptText(content));
  for (const session of reading?.sessions ?? []) {
    sessionSchema.parse(session);
    expect(session.turns.map(({ index }) => index)).toEqual(session.turns.map((_, at) => at + 1));
  }
}

/** Follows a file through these contents as another process would, and gives what it then holds. */
async function follow(contents, options = {}) {
  const held = { sessions: [], firstTurns: [], restart: null };
  for (const content of contents) {
    const onPiece = (piece) => {
      held.sessions[piece.chat] = joinPiece(held.sessions[piece.chat], piece);
      held.firstTurns.push(piece.fromTurn);
    };
    const outcome = await unlessRefused(
      streamTranscriptFile(save('live', content), onPiece, { ...options, restart: held.restart }),
    );
    held.restart = outcome?.restart ? restartPointSchema.parse(JSON.parse(JSON.stringify(outcome.restart))) : null;
  }
  return held;
}

test('text that is cut or spliced gives valid sessions or a refusal', async () => {
  const splice = fc.tuple(fc.nat(), fc.nat(300), fc.constantFrom('', '\n', '"', '{', '}', '\\', '\0', '[', '\n{'));
  await fc.assert(
    fc.asyncProperty(sample, fc.array(splice, { maxLength: 5 }), fc.nat(), async (records, splices, cut) => {
      let text = jsonl(records);
      for (const [at, length, insert] of splices)
        text = text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
      await expectValid(text);
      await expectValid(text.slice(0, cut % text.length));
    }),
    RUNS,
  );
});

test('any field may hold any value', async () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 0.5, 1e300, '__proto__', { toString: 1, valueOf: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(
      sample,
      fc.array(fc.tuple(fc.nat(), odd), { minLength: 1, maxLength: 12, size: 'max' }),
      async (records, changes) => {
        const copy = JSON.parse(JSON.stringify(records));
        const placesIn = (value) =>
          value && typeof value === 'object'
            ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
            : [];
        const places = placesIn(copy);
        for (const [at, value] of changes) places[at % places.length][0][places[at % places.length][1]] = value;
        await expectValid(jsonl(copy));
      },
    ),
    RUNS,
  );
});

test('records and their offsets do not depend on where chunks end', () => {
  const split = (bytes, size) => {
    const found = [];
    const splitter = new RecordSplitter('log', (record, offset) => found.push([offset, record]));
    for (let at = 0; at < bytes.length; at += size) splitter.push(bytes.subarray(at, at + size));
    splitter.finish();
    return found;
  };
  fc.assert(
    fc.property(
      sample,
      fc.integer({ min: 1, max: 99 }),
      fc.nat(2),
      fc.constantFrom('\n', ',', '\r\n', ''),
      (records, size, indent, gap) => {
        const bytes = Buffer.from(records.map((record) => JSON.stringify(record, null, indent)).join(gap));
        expect(split(bytes, size)).toEqual(split(bytes, bytes.length));
        expect(split(bytes, size)).toHaveLength(records.length);
      },
    ),
    { ...RUNS, numRuns: 60 },
  );
});

test('following a log as it grows equals reading it whole, whichever records it has', async () => {
  const growing = fc.constantFrom(
    samples.claudeCode,
    samples.codex,
    samples.antigravity,
    samples.copilotEvents,
    samples.cursor,
  );
  await fc.assert(
    fc.asyncProperty(
      growing,
      fc.array(fc.nat(40), { maxLength: 4 }),
      fc.array(fc.nat(), { maxLength: 8 }),
      async (records, dropped, cuts) => {
        const bytes = Buffer.from(jsonl(records.filter((_, at) => !dropped.includes(at))));
        const ends = [...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
        const { sessions } = await follow(
          ends.map((end) => bytes.subarray(0, end)),
          { pieceBytes: 1 },
        );
        expect(sessions).toEqual((await readTranscriptText(bytes.toString())).sessions);
      },
    ),
    RUNS,
  );
});

const exchanges = (count, word = 'Question') =>
  claudeLog(Array.from({ length: count }, (_, at) => ({ user: `${word} ${at}`, agent: 'Answer' })));

test('a new turn is read from the last prompt but one', async () => {
  const { firstTurns, sessions } = await follow([exchanges(50), exchanges(51), exchanges(52)]);
  expect(firstTurns).toEqual([1, 97, 99]);
  expect(sessions[0].turns).toHaveLength(104);
});

test('a log that shrank, was replaced, or was rewound far back is read whole', async () => {
  const rewind = { ...JSON.parse(exchanges(9).split('\n')[2]), uuid: 'again' };
  for (const [next, turns] of [
    [exchanges(5), 10],
    [exchanges(10, 'Inquiry!'), 20],
    [exchanges(9) + jsonl([rewind]), 3],
  ]) {
    const { firstTurns, sessions } = await follow([exchanges(9), next]);
    expect([firstTurns, sessions[0].turns.length]).toEqual([[1, 1], turns]);
  }
});

test('a long log comes in several pieces', async () => {
  const { firstTurns, sessions } = await follow([exchanges(1000)], { pieceBytes: 1 });
  expect(firstTurns.length).toBeGreaterThan(2);
  expect(sessions).toEqual((await readTranscriptFile(save('whole', exchanges(1000)))).sessions);
});
