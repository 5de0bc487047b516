// Seeded prose and code. Word frequencies follow Zipf's law, so an index over them grows as it does over real text.
const COMMON = `the to a and of is in it that for this I with on not be as but now test file we so from if by are when
  should can error run fix function use add change check return because only then before after each first instead does
  build update call value type request response config server client cache query parser handler session user token path
  branch commit module import export failing passes retry timeout database index migration schema route component state`;
const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe qui ro su ta ve wi xo zy an er in or us tra ple str ck nd'.split(
  ' ',
);
const VOCABULARY_SIZE = 60_000;

export function createWriter(seed) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const times = (count, make) => Array.from({ length: count }, make);
  const vocabulary = COMMON.split(/\s+/);
  while (vocabulary.length < VOCABULARY_SIZE) vocabulary.push(times(between(2, 4), () => pick(SYLLABLES)).join(''));

  const word = () => vocabulary[Math.floor(VOCABULARY_SIZE ** random()) - 1];
  const capital = (text) => text[0].toUpperCase() + text.slice(1);
  const identifier = () => word() + times(between(1, 2), () => capital(word())).join('');
  const path = () => `src/${word()}/${word()}-${word()}.ts`;
  const term = () => (random() < 0.95 ? word() : `\`${pick([identifier, path])()}\``);
  const sentence = () => `${capital(times(between(6, 22), term).join(' '))}.`;
  const line = () =>
    pick([
      () => `  const ${identifier()} = await ${identifier()}(${word()}, "${word()}");`,
      () => `  if (${word()}.${identifier()} > ${between(0, 999)}) return ${word()};`,
      () => `export function ${identifier()}(${word()}: ${capital(word())}) {`,
      () => '}',
      () => `  // ${sentence()}`,
    ])();
  const fill = (make, separator) => (characters) => {
    let text = make();
    while (text.length < characters) text += separator() + make();
    return text;
  };
  return {
    random,
    between,
    pick,
    identifier,
    path,
    word,
    prose: fill(sentence, () => (random() < 0.3 ? '\n\n' : ' ')),
    code: fill(line, () => '\n'),
    /** Most are small and a few are large. */
    size: (mean) => Math.ceil(-mean * Math.log(1 - random())),
    opaque: (length) => Buffer.from(times(Math.ceil(length * 0.75), () => between(0, 255))).toString('base64'),
  };
}
