import * as vscode from 'vscode';
import type { OutputOf } from '../../operations/catalog.js';
import { withoutIcons } from '../shell/inert.js';

type Item = OutputOf<'previewHandoff'>['items'][number];
/** A separator has no item. */
type Entry = vscode.QuickPickItem & { item?: Item };

export interface Choices {
  struck: string[];
  pinned: string[];
}

/** How much of a line fits beside its checkbox. The rest goes underneath. */
const LABEL = /^.{0,70}(?=\s|$)|^.{70}/u;

function entryFor(item: Item, pinned: boolean): Entry {
  const text = withoutIcons(item.text);
  const start = LABEL.exec(text)?.[0] ?? '';
  const origin = item.turn ? `turn ${item.turn}` : 'stated';
  return {
    item,
    label: pinned ? `$(pinned) ${start}` : start,
    detail: [text.slice(start.length).trim(), `(${origin})`].join(' ').trim(),
    buttons: [{ iconPath: new vscode.ThemeIcon(pinned ? 'pinned' : 'pin'), tooltip: pinned ? 'Unpin' : 'Pin' }],
  };
}

const headingOf = ({ kind, included }: Item): string => `${kind.replace('-', ' ')}${included ? '' : ', did not fit'}`;

/** Background is the bulk of a briefing and the least worth checking, so it follows the other kinds. */
const placeOf = ({ kind, included }: Item): number => (included ? 0 : 2) + Number(kind === 'context');

/** Unticking strikes an item. Pinning one, or ticking one that did not fit, makes the briefing hold it. */
export function reviewItems(items: Item[]): Promise<Choices | undefined> {
  const ordered = items.toSorted((a, b) => placeOf(a) - placeOf(b));
  const headings = [...new Set(ordered.map(headingOf))];
  const pins = new Set<Item>();
  const picker = vscode.window.createQuickPick<Entry>();
  const ticked = (): Set<Item> => new Set(picker.selectedItems.flatMap(({ item }) => item ?? []));
  const fill = (selected: Set<Item>): void => {
    const entries = headings.flatMap((label): Entry[] => [
      { label, kind: vscode.QuickPickItemKind.Separator },
      ...ordered.filter((item) => headingOf(item) === label).map((item) => entryFor(item, pins.has(item))),
    ]);
    picker.items = entries;
    picker.selectedItems = entries.filter(({ item }) => item && selected.has(item));
  };
  picker.title = 'Reincarnate: what the briefing carries';
  picker.placeholder = 'Untick an item to strike it, or pin one to keep it. Enter hands over';
  picker.canSelectMany = picker.ignoreFocusOut = picker.keepScrollPosition = picker.matchOnDetail = true;
  fill(new Set(items.filter(({ included }) => included)));
  picker.onDidTriggerItemButton(({ item: { item } }) => {
    if (!item) return;
    const selected = ticked();
    if (!pins.delete(item)) for (const set of [pins, selected]) set.add(item);
    fill(selected);
  });
  return new Promise<Choices | undefined>((resolve) => {
    picker.onDidAccept(() => {
      const kept = ticked();
      resolve({
        struck: items.filter((item) => item.included && !kept.has(item)).map(({ id }) => id),
        pinned: [...kept].filter((item) => pins.has(item) || !item.included).map(({ id }) => id),
      });
    });
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => void picker.dispose());
}
