import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FromSidebar, ToSidebar } from '../../extension/editor/sidebar/messages.js';
import { Button, IconButton, Input } from '../components/controls.js';
import { useKept, useMessages, useOperation, useWorkspace } from '../components/hooks.js';
import { send } from '../components/host.js';
import { enterList } from '../components/list.js';
import { Loaded } from '../components/loaded.js';
import { EmptyState } from '../components/surfaces.js';
import { FilterFields, type Filters } from './filters.js';
import { Results } from './results.js';

const STEP = 40;
const MOST_RESULTS = 400;

/** The search box and its results. `children` fills the view while the box is empty. */
export function Search({ children }: { children: (focusBox: () => void) => ComponentChildren }): JSX.Element {
  const { trusted } = useWorkspace();
  const box = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useKept('query', '');
  // Filters apply only while they are in sight.
  const [filters, setFilters] = useKept<Filters | false>('filters', false);
  const [limit, setLimit] = useState(STEP);
  const [enterPending, setEnterPending] = useState<KeyboardEvent>();
  const input = query.trim() ? { ...filters, query, limit, trusted } : null;
  const found = useOperation('searchAsYouType', input, { delayMs: 60 });
  const hits = found.output?.hits.length ?? 0;
  const focusBox = (): void => box.current?.focus();

  useMessages<ToSidebar>((request) => {
    if (request.query) setQuery(request.query);
    focusBox();
    box.current?.select();
  });
  useEffect(() => void (hits > 0 && send<FromSidebar>('found')), [hits > 0]);
  // A fast typist presses Enter before the results for the last letter have come.
  useLayoutEffect(() => {
    if (!enterPending || found.loading) return;
    setEnterPending(undefined);
    enterList(enterPending);
  }, [enterPending, found.loading]);

  const onChange = (next: string): void => {
    setQuery(next);
    setLimit(STEP);
    setEnterPending(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') onChange('');
    else if (found.loading && ['Enter', 'ArrowDown'].includes(event.key)) setEnterPending(event);
    else enterList(event);
  };
  const wider =
    filters && Object.values({ ...filters, allProjects: false }).some(Boolean) ? (
      <Button onClick={() => setFilters({})}>Clear Filters</Button>
    ) : (
      !(filters && filters.allProjects) && (
        <Button onClick={() => setFilters({ allProjects: true })}>Search All Projects</Button>
      )
    );

  return (
    <>
      <div class="search-box inset" role="search">
        <Input
          label="Search history"
          placeholder="Search every chat"
          inputRef={box}
          value={query}
          onChange={onChange}
          onKeyDown={onKeyDown}
        >
          {query && (
            <IconButton
              icon="close"
              label="Clear Search"
              onClick={() => {
                onChange('');
                focusBox();
              }}
            />
          )}
          <IconButton
            icon="filter"
            label="Filters"
            pressed={Boolean(filters)}
            onClick={() => setFilters(filters ? false : {})}
          />
        </Input>
        {filters && <FilterFields filters={filters} onChange={setFilters} />}
      </div>
      {input ? (
        <Loaded from={found}>
          {(output) =>
            hits ? (
              <Results found={output} onLeave={focusBox} />
            ) : (
              <div role="status">
                <EmptyState icon="search" title="No results" actions={wider}>
                  Try other words, a file’s name, or part of an error message.
                </EmptyState>
              </div>
            )
          }
        </Loaded>
      ) : (
        children(focusBox)
      )}
      {input && hits === limit && limit < MOST_RESULTS && (
        <div class="inset">
          <Button kind="link" onClick={() => setLimit(limit + STEP)}>
            Show more results
          </Button>
        </div>
      )}
    </>
  );
}
