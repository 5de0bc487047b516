import * as vscode from 'vscode';
import type { LiveSession } from '../../core/history/live.js';
import { ago, shortTitle } from '../../core/text/display.js';
import type { Follower } from '../history/follower.js';
import { setting } from '../shell/settings.js';
import { explain, longReading, percentOf, shortReading } from './wording.js';

export const isFilling = (live: LiveSession): boolean =>
  live.active && percentOf(live) >= setting<number>('baton.meter.threshold');

/** The other agents that are at work beside the latest. */
export const othersAtWork = (sessions: LiveSession[]): LiveSession[] =>
  sessions.slice(1).filter(({ active }) => active);

function tooltip(latest: LiveSession, others: LiveSession[], fault: string | null): vscode.MarkdownString {
  const text = new vscode.MarkdownString();
  // An address in a title would become a link.
  const line = (plain: string): unknown =>
    text.appendText(plain.replace(/:(?=\/\/)|www(?=\.)/g, '$&\u200b')).appendMarkdown('  \n');
  text.appendMarkdown(`**Context: ${longReading(latest).replace('~', '\\~')}**\n\n`);
  line(latest.active ? latest.title : `${latest.title}, ${ago(latest.updatedAt)}`);
  explain(latest).forEach(line);
  if (fault) line(`This may be out of date. ${fault}`);
  if (others.length) text.appendMarkdown('\n---\n\n**Also at work**\n\n');
  for (const other of others) line(`${shortReading(other)} ${shortTitle(other.title)}`);
  // appendText makes every space unbreakable, so that long lines would wrap inside words.
  return new vscode.MarkdownString(text.value.replaceAll('&nbsp;', ' '));
}

export function showSessions(item: vscode.StatusBarItem, { sessions, fault }: Follower): void {
  const [latest] = sessions;
  const others = othersAtWork(sessions);
  item.text = `$(dashboard) ${latest ? shortReading(latest) : 'Baton'}${others.length ? ` +${others.length}` : ''}`;
  item.tooltip = latest
    ? tooltip(latest, others, fault)
    : 'Baton has no chat of this project to measure yet. Click to begin.';
  item.accessibilityInformation = { label: latest ? `Baton, context used: ${longReading(latest)}` : 'Baton' };
  item.backgroundColor =
    latest && isFilling(latest) ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
  if (setting<boolean>('baton.meter.show')) item.show();
  else item.hide();
}
