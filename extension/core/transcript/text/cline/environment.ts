import type { Session } from '../../session.js';
import { isoTime } from '../time.js';

/** The details that the host appends to a user block. Earlier ones in the block belong to a quoted export. */
export function splitEnvironment(body: string): { message: string; environment: string } {
  const start = body.lastIndexOf('<environment_details>');
  return start < 0
    ? { message: body, environment: '' }
    : { message: body.slice(0, start), environment: body.slice(start) };
}

const LOCAL_TIME =
  /^(\d{1,2}\/\d{1,2}\/\d{4}), (\d{1,2}:\d\d:\d\d)\s([AP]M) \(.{1,60}, UTC([+-])(\d{1,2})(?:\.\d+)?:(\d\d)\)/m;

/** Only the ISO and the US form: in other locales the order of day and month is unknown. */
export function timeIn(environment: string): string | null {
  const [, date, time, half, sign, hours = '', minutes] = LOCAL_TIME.exec(environment) ?? [];
  if (date) return isoTime(`${date} ${time} ${half} GMT${sign}${hours.padStart(2, '0')}${minutes}`);
  return isoTime(/ISO 8601 UTC format: (\S{1,40})/.exec(environment)?.[1]);
}

export function describeSession(session: Session, environment: string): void {
  session.cwd ??= /^# Current Work(?:ing|space) Directory \((.{1,600})\) Files/m.exec(environment)?.[1] ?? null;
  session.model = /^<model>(.{1,100})<\/model>/m.exec(environment)?.[1] ?? session.model;
  const [, used, window] = /^([\d,.]{1,12}) \/ ([\d,]{1,8})K tokens used/m.exec(environment) ?? [];
  const count = (digits: string): number => Number(digits.replace(/\D/g, ''));
  if (!used || !window) return;
  session.contextTokens = count(used) || null;
  session.contextWindow = count(window) * 1000;
}
