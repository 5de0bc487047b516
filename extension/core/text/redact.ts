// Every pattern is anchored on a literal and has bounded repeats, so that time stays linear on a very long line.
export const REDACTED = '[redacted]';

const KEY_SHAPES = [
  /sk-(?=[\w-]{0,200}\d)[\w-]{20,400}/, // OpenAI, Anthropic, OpenRouter, DeepSeek
  /[sr]k_(?:live|test)_[A-Za-z0-9]{16,200}/, // Stripe
  /whsec_[A-Za-z0-9+/=]{20,200}/,
  /gh[pousr]_[A-Za-z0-9]{30,255}/,
  /github_pat_\w{30,255}/,
  /glpat-[\w.-]{20,200}/,
  /xox[abeoprs]-[A-Za-z0-9-]{10,250}/, // Slack
  /xapp-\d-[A-Za-z0-9-]{20,250}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/, // AWS
  /AIza[\w-]{30,60}/, // Google
  /ya29\.[\w.-]{20,2000}/,
  /GOCSPX-[\w-]{20,60}/,
  /(?:npm|hf|gsk|r8|lin_api|dop_v1|shpat|sbp|ntn)_[A-Za-z0-9]{30,100}/,
  /sb_secret_[\w-]{20,100}/,
  /(?:xai|pplx|csk)-[A-Za-z0-9]{32,120}/,
  /(?:tvly|nvapi)-[\w-]{30,120}/,
  /sk_[a-f0-9]{40,64}\b/,
  /AQ\.Ab[\w-]{30,200}/, // Google
  /AGE-SECRET-KEY-1[A-Z0-9]{50,70}/,
  /(?:bot)?\d{8,10}:AA[\w-]{33}/, // Telegram
  /pypi-AgE[\w-]{40,400}/,
  /SG\.[\w-]{16,40}\.[\w-]{16,80}/, // SendGrid
  /(?<!-)eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,2000}/, // JSON Web Token
];
// A key may follow an escaped line break in JSON text, where there is no word boundary.
const KEY = new RegExp(`(?:\\b|(?<=\\\\[nrt]))(?:${KEY_SHAPES.map((shape) => shape.source).join('|')})`, 'g');

/** The body's lines are taken even with no END line, since output is often cut short. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:(?!-----)[^]){0,16000}-----END [A-Z0-9 ]{0,40}-----|(?:(?:[\s>]|\\[nr]){1,20}[A-Za-z0-9+/=]{16,8000}){0,400})/g;

/** In each of these the first group is kept and the rest is the secret. */
const AFTER_A_LEAD = [
  /(:\/\/[^\s:/@]{0,100}:)(?![$<{*[])[^\s/]{1,200}(?=@[\w[])/g,
  /(\b(?:Bearer|Basic|token) )(?=[\w.~+/-]{0,200}[\d=])[\w.~+/=-]{20,4000}/g,
  /(\bAuthorization["']?: {0,3}["']?(?:Bearer|Basic|token) )[\w.~+/=-]{8,4000}/gi,
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{20,200}/g,
  /(\/h\/[\w-]{16,40}#k=)[\w-]{20,100}/g,
  /(--(?:[a-z]{1,20}-){0,2}(?:password|token|secret|api-?key) ["']?)(?![-$<[])(?=\S{0,100}\d)[^\s"'`]{6,500}/g,
  /(\b(?:mysql(?:dump|admin)?|mariadb) [^\n|;&]{0,200}?(?<= )-p["']?|\bsshpass -p ?["']?)(?![$<[])[^\s"'`]{3,200}/g,
  /(<(?:password|secret|api[_-]?key)>)(?![$<{[])[^\s<]{4,200}(?=<\/)/gi,
  // A variable that is only called a key can be a cache's or a column's, so its value must look random.
  /([A-Z]_KEY["']? ?[=:] ?["']?)(?=[\w+/:-]{0,100}\d)(?=[\w+/:-]{0,100}[A-Za-z\d]{16})[\w+/:=-]{20,2000}/g,
  /(\bcurl [^\n]{0,300}?(?:-u|--user) ["']?[^\s:]{1,100}:)(?![$<[])[^\s"'`]{1,200}/g,
];

const ASSIGNMENT =
  /(pass(?:word|wd|phrase)|(?<![a-z])pwd|_pass|secret|token|(?:api|access|account|secret|private|signing|encryption|master|role)[_-]?key|senha|contraseña|密码)((?:[_-]?(?:key|base|value))?(?:\\?["'`]|\*\*)?[ \t]{0,20}(?:=>|:=|[=:：])(?!=)(?:\*\*)?[ \t]{0,20})(?:(\\?["'`])([^"'`\n]{1,2000}?)\3|([^\s"'`,;&)}\]\\]{1,2000}))/gi;

const PLACEHOLDER =
  /^(?:[$<{%[(*.…]|your[\W_]|xxx|(?:true|false|null|nil|none|undefined|string|str|number|int|bool|boolean|required|optional|password|secret|token)$)/i;
const CODE = /[([<]|^[a-z_$][\w$]*(?:\??\.[a-z_$][\w$]*)+!?$|^(?:[~.]?\/|https?:)/i;

/** Tells `password = "hunter2"` and `DB_PASSWORD=hunter` from `token = readToken()` and "the token: it expired". */
function isSecretValue(name: string, separator: string, value: string, quoted: boolean): boolean {
  if (value.length < 4 || PLACEHOLDER.test(value)) return false;
  const isPassword = /pass|pwd|senha|contraseña|密码/i.test(name);
  if (quoted) return /\s/.test(value) ? isPassword && !/^\s|\s$/.test(value) : isPassword || value.length >= 8;
  if (CODE.test(value)) return false;
  const isEnvironmentLine = separator.endsWith('=') && !/\s/.test(separator);
  if (isEnvironmentLine && (name === name.toUpperCase() || (isPassword && !/pass|pwd/i.test(value)))) return true;
  const mixed = /[a-z]/i.test(value) && /[\d!@#$%^+]/.test(value);
  return isPassword ? mixed || /^\d+$/.test(value) : mixed && value.length >= 12;
}

/** Replaces provider keys, tokens, private keys, and passwords in URLs and assignments. */
export function redact(text: string): string {
  if (text.length < 8) return text;
  let clean = text.replace(PRIVATE_KEY, REDACTED).replace(KEY, REDACTED);
  // A replacement with `$1` is costly even where nothing matches.
  for (const pattern of AFTER_A_LEAD) if (clean.search(pattern) >= 0) clean = clean.replace(pattern, `$1${REDACTED}`);
  return clean.replace(
    ASSIGNMENT,
    (whole, name: string, separator: string, quote: string | undefined, quoted?: string, bare?: string) =>
      isSecretValue(name, separator, quoted ?? bare ?? '', quote !== undefined)
        ? `${name}${separator}${quote ?? ''}${REDACTED}${quote ?? ''}`
        : whole,
  );
}

/** Redacts every string in a tree of plain data. */
export function redactDeep<T>(value: T): T {
  if (typeof value === 'string') return redact(value) as T;
  if (Array.isArray(value)) return value.map(redactDeep) as T;
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redactDeep(item)])) as T;
}
