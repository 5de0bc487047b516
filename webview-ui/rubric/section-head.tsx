import type { JSX } from 'preact';
import type { RubricItem } from '../../extension/core/rubric/rubric.js';
import { SECTION_TITLES, SECTIONS, type Section } from '../../extension/core/rubric/sections.js';
import { compact } from '../../extension/core/text/display.js';
import { IconButton } from '../components/controls.js';

const PURPOSES: Record<Section, string> = {
  keep: 'Live work and its anchors',
  compress: 'Finished work, in one line',
  drop: 'This session’s noise',
  uncertain: 'Yours to judge',
};

interface SectionHeadProps {
  section: Section;
  items: RubricItem[];
  onAdd: () => void;
}

export function SectionHead({ section, items, onAdd }: SectionHeadProps): JSX.Element {
  const tokens = items.reduce((sum, item) => sum + item.tokens, 0);
  return (
    <div class="section-head">
      <kbd aria-hidden="true">{SECTIONS.indexOf(section) + 1}</kbd>
      <h2>{SECTION_TITLES[section]}</h2>
      <span class="grow ellipsis faint small purpose">{PURPOSES[section]}</span>
      <span class="faint small total">{items.length ? tokens > 0 && `~${compact(tokens)} tokens` : 'empty'}</span>
      <IconButton icon="add" label={`Add to ${SECTION_TITLES[section]}`} onClick={onAdd} />
    </div>
  );
}
