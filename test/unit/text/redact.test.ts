import { describe, expect, it } from 'vitest';
import { redact, redactDeep } from '../../../extension/core/text/redact.js';

const filler = (length, alphabet = 'a1B2c3D4e5') => alphabet.repeat(20).slice(0, length);
const pem = (word) => `-----${word} RSA PRIVATE` + ' KEY-----';

describe('redact', () => {
  it.each([
    ['sk-ant-api03-', filler(60)],
    ['sk-proj-', filler(48)],
    ['sk_live_', filler(24)],
    ['ghp_', filler(36)],
    ['github_pat_', filler(70)],
    ['xoxb-', `123456789-${filler(24)}`],
    ['AKIA', filler(16, 'Q7W2')],
    ['AIza', filler(35)],
    ['hf_', filler(34)],
    ['npm_', filler(36)],
    ['tvly-', filler(32)],
    ['123456789:AA', filler(33)],
    ['eyJ', `${filler(20)}.eyJ${filler(40)}.${filler(43)}`],
  ])('removes a key that starts with %s', (prefix, rest) => {
    expect(redact(`use ${prefix}${rest} here`)).toBe('use [redacted] here');
    expect(redact(`"first\\n${prefix}${rest}"`)).toBe('"first\\n[redacted]"');
  });

  it.each([
    ['postgres://app:%@db.example/shop', 'p@ss:word'],
    ['redis://:%@cache:6379', 'hunter'],
    ['DB_PASSWORD=%', 'hunter'],
    ['MAPS_KEY=%', filler(32)],
    ['APP_KEY="%"', `base64:${filler(43)}=`],
    ['mysql -u root -p% shop', 'hunter'],
    ["sshpass -p '%' ssh box", 'hunter'],
    ['<password>%</password>', 'hunter'],
    ['export AWS_SECRET_ACCESS_KEY=%', `${filler(20)}/${filler(19)}`],
    ['"password": "%"', 'correct horse battery'],
    ['{\\"api_key\\": \\"%\\"}', filler(20)],
    ["const clientSecret = '%';", 'plain-words-here'],
    ['password: %', 'Tr0ub4dor'],
    ['**Password:** %', 'Tr0ub4dor'],
    ['Server=db;Password=%;Trusted=no', 'hunter'],
    ['密码：%', '839201'],
    ['Authorization: Bearer %', filler(30)],
    ['aider --openai-api-key % --dark-mode', filler(20)],
    ['curl -s -u admin:% https://example.com', 'hunter'],
    ['https://example.com/?access_token=%&page=2', filler(24)],
    [`https://links.example/h/${filler(22)}#k=%`, filler(43)],
  ])('removes the secret from %s', (form, secret) => {
    expect(redact(form.replace('%', secret))).toBe(form.replace('%', '[redacted]'));
  });

  it('removes a private key, whole or cut short', () => {
    const body = `${filler(64)}\n${filler(64)}`;
    expect(redact(`key:\n${pem('BEGIN')}\n${body}\n${pem('END')}\ndone`)).toBe('key:\n[redacted]\ndone');
    expect(redact(`${pem('BEGIN')}\n${body}\n… 20 more lines`)).toBe('[redacted]\n… 20 more lines');
  });

  it.each([
    'const token = await readToken(request);',
    'password: string;',
    'apiKey: process.env.API_KEY,',
    'API_KEY=${API_KEY}',
    'API_KEY=your_key_here',
    'max_tokens=4096',
    "const STORAGE_KEY = 'shop_cart_contents_v2';",
    'mysql -u root -p shop',
    'if (password === other) return;',
    'The token: expired an hour ago.',
    'connect(user=user, password=password)',
    'http://localhost:3000/@scope/name',
    'git@example.com:shop/api.git',
    'commit 9fceb02d0ae598e95dc970b74767f19372d61af8',
    'the task-scheduler-with-a-long-name-2 module',
    'PWD=/srv/shop',
  ])('leaves %s alone', (text) => {
    expect(redact(text)).toBe(text);
  });

  it('changes nothing the second time', () => {
    const once = redact(`TOKEN="${filler(20)}" mysql://a:b1@c ghp_${filler(36)}`);
    expect(redact(once)).toBe(once);
  });

  it('reaches every string in a tree', () => {
    expect(redactDeep({ runs: [{ command: 'DB_PASSWORD=hunter make', step: 1 }], none: null })).toEqual({
      runs: [{ command: 'DB_PASSWORD=[redacted] make', step: 1 }],
      none: null,
    });
  });
});
