// Replays the edits of real transcripts, disturbs the files, and asks which turn wrote each line.
// Usage: node test/bench/why-replay.bench.mjs [--misses]
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { reformatted, shifted } from './why/disturb.mjs';
import { scratchProject } from './why/product.mjs';
import { PERSON, rebuildFiles, textOf, UNKNOWN } from './why/truth.mjs';

const DATA = resolve(import.meta.dirname, '../../../shared/data/transcripts');
const TARGET = { right: 90, wrong: 2 };
/** A distinctive line has this many letters and digits, and no other line of its file has the same. */
const DISTINCTIVE = 15;
const ROUNDS = [
  { name: 'as the agent left them' },
  { name: 'narrow format, shifted', style: 0 },
  { name: 'wide format, shifted', style: 1 },
  { name: 'narrow, shifted, renamed without git', style: 2, renamed: true },
];

if (!existsSync(DATA)) {
  console.log('Skipped: ../shared/data is absent.');
  process.exit(0);
}

const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
const tally = () => ({
  files: 0,
  byPrettier: 0,
  lines: 0,
  right: 0,
  wrong: 0,
  people: 0,
  peopleClaimed: 0,
  otherClaims: 0,
  otherWrong: 0,
});
const totals = { logs: ROUNDS.map(tally), exports: ROUNDS.map(tally) };

function score(sum, lines, { claims, edits }, label) {
  const copies = new Map();
  for (const { text } of lines) copies.set(letters(text), (copies.get(letters(text)) ?? 0) + 1);
  lines.forEach(({ text, turn }, at) => {
    if (turn === UNKNOWN) return;
    const said = edits[claims[at]?.edit]?.turn ?? PERSON;
    const wrong = Number(said !== PERSON && said !== turn);
    if (letters(text).length < DISTINCTIVE || copies.get(letters(text)) > 1) {
      sum.otherClaims += Number(said !== PERSON);
      sum.otherWrong += wrong;
      return;
    }
    if (turn === PERSON) [sum.people, sum.peopleClaimed] = [sum.people + 1, sum.peopleClaimed + wrong];
    else [sum.lines, sum.right, sum.wrong] = [sum.lines + 1, sum.right + Number(said === turn), sum.wrong + wrong];
    if (said !== turn && process.argv.includes('--misses'))
      console.log(`${label}\t${wrong ? 'wrong' : 'none'}\t${turn}→${said}\t${text.trim().slice(0, 110)}`);
  });
}

/** Where a checkout of the session's folder has the file. */
function inCheckout(path, cwd) {
  const [file, folder] = [path, `${cwd}/`].map((each) => each.replaceAll('\\', '/'));
  if (file.toLowerCase().startsWith(folder.toLowerCase())) return file.slice(folder.length);
  if (!/^(?:[a-z]:)?\//i.test(file)) return file.includes('..') ? null : file.replace(/^\.\//, '');
  return cwd ? null : file.split('/').slice(3).join('/') || null;
}

for (const format of readdirSync(DATA)) {
  for (const name of readdirSync(join(DATA, format))) {
    const transcript = join(DATA, format, name);
    const project = scratchProject();
    const sessions = await project.add(transcript).catch(() => []);
    if (sessions.length !== 1) continue;
    const files = [...rebuildFiles(sessions[0], transcript)].flatMap(([spelled, lines]) => {
      const path = inCheckout(spelled, sessions[0].cwd);
      return path && textOf(lines).trim() ? { path, lines } : [];
    });
    for (const [round, { style, renamed }] of ROUNDS.entries()) {
      const sum = totals[format.endsWith('-log') ? 'logs' : 'exports'][round];
      const disturbed = [];
      for (const [at, file] of files.entries()) {
        const { lines, byPrettier } = style === undefined ? file : await reformatted(file.path, file.lines, style);
        const moved = style === undefined ? lines : shifted(lines, 1 + at + 1000 * round);
        if (renamed) project.remove(file.path);
        const path = renamed ? `moved/file-${at}${/\.\w+$/.exec(file.path)?.[0] ?? ''}` : file.path;
        project.write(path, textOf(moved));
        disturbed.push({ path, lines: moved, label: `${round}\t${name}\t${file.path}` });
        sum.files++;
        sum.byPrettier += Number(byPrettier ?? false);
      }
      for (const { path, lines, label } of disturbed)
        score(sum, lines, await project.ask('whyLines', { file: path, text: textOf(lines) }), label);
    }
  }
}

const share = (part, whole) => (100 * part) / whole;
for (const [group, sums] of Object.entries(totals)) {
  console.log(group === 'logs' ? 'Logs' : 'Markdown and text exports (no target)');
  sums.forEach((sum, round) => {
    // A claim on a person's line counts as wrong too.
    const [right, wrong] = [share(sum.right, sum.lines), share(sum.wrong + sum.peopleClaimed, sum.lines)];
    const met = right >= TARGET.right && wrong <= TARGET.wrong;
    console.log(
      `  ${ROUNDS[round].name}: ${right.toFixed(1)}% right, ${wrong.toFixed(2)}% wrong of ${sum.lines} distinctive lines` +
        ` in ${sum.files} files (${sum.byPrettier} by Prettier); ${sum.peopleClaimed} of ${sum.people} people's lines claimed;` +
        ` ${sum.otherWrong} of ${sum.otherClaims} claims on other lines wrong${met || group !== 'logs' ? '' : '  MISSED'}`,
    );
    if (!met && group === 'logs') process.exitCode = 1;
  });
}
