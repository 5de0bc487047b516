import * as vscode from 'vscode';
import { shortTitle } from '../../core/text/display.js';
import type { Candidate } from '../../operations/handoff/candidates.js';
import type { Editor } from '../feature.js';
import { askToReadLogs } from '../history/find-history.js';
import { withoutIcons } from '../shell/inert.js';
import { awaitExport } from './await-export.js';
import { chooseFile, findCandidates, readClipboard, sourceOf, type Source } from './source.js';

export interface Plan {
  source: Source;
  /** Whether the user wants to strike or pin items first. */
  review: boolean;
}

type Entry = vscode.QuickPickItem & { choose?: () => Promise<Plan | undefined> | Plan };

const OTHERS_SHOWN = 8;
/** An export is a snapshot: after this long, the chat has probably moved on. */
const STALE_EXPORT_MS = 15 * 60_000;

const separator = (label: string): Entry => ({ label, kind: vscode.QuickPickItemKind.Separator });

/** Shows which transcript will be handed over, with every way to take another. */
export async function confirmPlan(editor: Editor, dir: string, given?: Source): Promise<Plan | undefined> {
  const candidates = await findCandidates(editor, dir);
  const newest = given ? undefined : candidates.find(({ belongs }) => belongs);
  const source = given ?? (newest && sourceOf(newest));
  const exported = async (): Promise<Plan | undefined> => {
    const landed = await awaitExport(editor, dir);
    return landed && { source: landed, review: false };
  };
  if (!source) return exported();

  const instead = async (other: Source | Promise<Source | undefined>): Promise<Plan | undefined> =>
    confirmPlan(editor, dir, (await other) ?? source);
  const others = candidates.filter((each) => JSON.stringify(sourceOf(each).input) !== JSON.stringify(source.input));
  const rivals = newest?.active ? others.filter(({ active }) => active) : [];
  const stale = newest?.host === 'Export' && Date.now() - newest.modifiedMs > STALE_EXPORT_MS;
  const handOver = (each: Source): Entry => ({
    label: `$(arrow-right) Hand Over “${withoutIcons(shortTitle(each.label))}”`,
    description: each.description,
    choose: () => ({ source: each, review: false }),
  });
  const switchTo = (candidate: Candidate): Entry => ({
    label: `$(comment-discussion) ${withoutIcons(shortTitle(candidate.label))}`,
    description: sourceOf(candidate).description,
    choose: () => instead(sourceOf(candidate)),
  });
  const useLogs: Entry = {
    label: '$(history) Read the Agent’s Own Log…',
    description: 'no export needed',
    choose: () => askToReadLogs(editor, dir).then(() => confirmPlan(editor, dir)),
  };

  const entries: Entry[] = [
    { ...handOver(source), detail: stale ? 'What was said since this export is missing from it.' : undefined },
    ...rivals.map((rival) => handOver(sourceOf(rival))),
    {
      label: '$(checklist) Strike or Pin Items First…',
      description: 'see what the briefing will carry',
      choose: () => ({ source, review: true }),
    },
    separator('another transcript'),
    { label: '$(desktop-download) Export the Chat Now…', choose: exported },
    ...(editor.consent.given('logs', dir) ? [] : [useLogs]),
    { label: '$(folder-opened) Choose a File…', choose: () => instead(chooseFile()) },
    { label: '$(clippy) Use the Clipboard', choose: () => instead(readClipboard()) },
    separator('recent'),
    ...others
      .filter((other) => !rivals.includes(other))
      .slice(0, OTHERS_SHOWN)
      .map(switchTo),
  ];
  const placeHolder = rivals.length ? 'Several agents are at work. Which one hands over?' : 'Press Enter to hand over';
  const chosen = await vscode.window.showQuickPick(entries, {
    title: 'Reincarnate',
    placeHolder,
    ignoreFocusOut: true,
  });
  return chosen?.choose?.();
}
