import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MEMORY_KINDS } from '../../extension/core/records/forms.js';
import { Select } from '../components/controls.js';
import type { TabProps } from '../panel/tab.js';
import { kindOptions } from './kinds.js';
import { RecordList } from './list.js';

export function Memory({ params }: TabProps): JSX.Element {
  const [kind, setKind] = useState('');
  return (
    <RecordList
      list="memory"
      noun="record"
      params={params}
      query={{ kind }}
      add={{ title: 'Remember', kind: MEMORY_KINDS.find((one) => one === kind) ?? 'memory' }}
      tools={
        <Select
          label="Show"
          value={kind}
          onChange={setKind}
          options={{ '': 'All kinds', ...kindOptions(MEMORY_KINDS) }}
        />
      }
      empty={{
        icon: 'bookmark',
        title: 'Nothing is remembered yet',
        text: 'Add a fact, decision, instruction, procedure or note that the code does not show. Every agent gets it when it resumes.',
      }}
    />
  );
}
