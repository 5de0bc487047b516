// A handoff's state, as the editor and the link page both show it.
import './views.css';
import type { ComponentChildren, JSX } from 'preact';
import { entriesOf, tagWords, TITLES, type Entry } from '../../extension/core/link/entries.js';
import { SECTIONS, type LinkState, type Section } from '../../extension/core/link/state.js';
import { Icon, IconButton, type Tone } from '../components/controls.js';
import { Markdown } from '../components/markdown.js';
import { Badge } from '../components/surfaces.js';

const ICONS: Record<Section, string> = {
  objective: 'target',
  summary: 'note',
  handoffNote: 'comment',
  tasks: 'checklist',
  constraints: 'law',
  deadEnds: 'circle-slash',
  decisions: 'milestone',
  verified: 'verified',
  findings: 'lightbulb',
  openQuestions: 'question',
  files: 'files',
  sources: 'link',
};
const TONES: Record<string, Tone> = { done: 'good', blocked: 'bad', must_not: 'bad', in_progress: 'warning' };

interface StateProps {
  state: LinkState;
  /** Shows every character. Markdown can hide text, so whatever a person approves is shown this way. */
  literal?: boolean;
  without?: Section[];
  heading?: 'h2' | 'h3';
  /** Lets the reader leave entries out, each named by `entryKey`. */
  choice?: { leftOut: string[]; toggle: (key: string) => void };
}

export const entryKey = (section: Section, at: number): string => `${section}.${at}`;

function Text({ text, literal }: { text: string; literal: boolean | undefined }): JSX.Element {
  return literal ? <p class="literal">{text}</p> : <Markdown text={text} />;
}

function EntryBody({ entry, literal }: { entry: Entry; literal: boolean | undefined }): JSX.Element {
  const { text, detail, tag, url } = entry;
  return (
    <>
      {/* First, because "must not" reverses what follows it. */}
      {tag && <Badge tone={TONES[tag] ?? 'info'}>{tagWords(tag)}</Badge>}
      <div class="grow">
        <Text text={text} literal={literal} />
        {detail && (
          <div class="faint detail">
            <Text text={detail} literal={literal} />
          </div>
        )}
        {url && (
          <a class="small" href={url} target="_blank" rel="noreferrer">
            {url}
          </a>
        )}
      </div>
    </>
  );
}

export function StateView({ state, literal, without = [], heading: Heading = 'h2', choice }: StateProps): JSX.Element {
  const row = (section: Section, entry: Entry, at: number): ComponentChildren => {
    const key = entryKey(section, at);
    const out = choice?.leftOut.includes(key);
    return (
      <li key={key} class={out ? 'left-out' : undefined}>
        <EntryBody entry={entry} literal={literal || section === 'files'} />
        {choice && (
          <IconButton
            icon={out ? 'discard' : 'close'}
            label={`${out ? 'Put back' : 'Leave out'}: ${entry.text.slice(0, 60)}`}
            onClick={() => choice.toggle(key)}
          />
        )}
      </li>
    );
  };
  return (
    <div class="sections">
      {SECTIONS.filter((section) => !without.includes(section) && state[section]?.length).map((section) => {
        const content = state[section];
        return (
          <div class="handoff-section" key={section}>
            <Heading>
              <Icon name={ICONS[section]} />
              {TITLES[section]}
            </Heading>
            {typeof content === 'string' ? (
              <Text text={content} literal={literal} />
            ) : (
              <ul class="entries">{entriesOf(state, section).map((entry, at) => row(section, entry, at))}</ul>
            )}
          </div>
        );
      })}
    </div>
  );
}
