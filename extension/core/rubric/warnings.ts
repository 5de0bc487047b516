import { counted } from '../text/display.js';
import { BLOCK_LIMIT, composeBlock } from './block.js';
import { withoutQuotations } from './inert.js';
import type { Rubric, RubricItem } from './rubric.js';
import { itemsIn, MOST_IN_SECTION, SECTION_TITLES, SECTIONS, type Section } from './sections.js';

export interface Warning {
  kind: 'restates_default' | 'missing_pointer' | 'action' | 'too_many' | 'too_long';
  message: string;
  section: Section;
  /** Null when it concerns the whole section. */
  item: string | null;
}

const KEPT_ANYWAY =
  /\b(?:(?:file ?)?(?:paths?|names?)|files?|shas?|hash(?:es)?|commits?|decisions?|to-?dos?|tasks?|next steps?|errors?|fix(?:es)?|code|snippets?|context|progress|goals?|intent|requests?|messages?|changes?|work|state|details?|information)\b/g;
const GENERAL_WORDS =
  /\b(?:keep|preserve|retain|remember|include|summari[sz]e|make|sure|to|please|always|all|any|every|the|and|or|of|my|our|their|user|users|s|key|important|relevant|exact|current|recent|open|pending|modified|edited|changed|made|git|full|technical|architectural|design|verbatim|intact|list)\b/g;

/** Names only kinds of thing that every compactor keeps, and no particular one. */
export function restatesDefault(text: string): boolean {
  const lower = text.toLowerCase();
  const rest = lower.replace(KEPT_ANYWAY, '');
  return rest !== lower && !/[\p{L}\d]/u.test(rest.replace(GENERAL_WORDS, ''));
}

const SEQUEL =
  '(?:(?:and )?then|afterwards?|after (?:that|this|compact\\w+|the compaction)|next|when (?:done|finished))';
const PLAIN_ORDER =
  'implement|execute|delete|continue|proceed|rerun|re-run|rewrite|rename|create|add|make an?|go on|carry on|start \\w+ing';
/** Also nouns, as in "build output", so they count only before an object. */
const ORDER_OR_NOUN =
  'run|commit|push|deploy|merge|fix|install|write|build|test|open|update|refactor|start|finish|revert|publish|release|send|check|read';
const OBJECT = '(?:the|a|an|it|all|this|that|these|them|my|our|everything|to|and|npm|git|make)\\b|`|$';
const ACTION = new RegExp(
  `(?:^|[.;!] )(?:please |now )?(?:${SEQUEL}[,:]? (?:please )?(?:${PLAIN_ORDER}|${ORDER_OR_NOUN})\\b|(?:${PLAIN_ORDER})\\b|(?:${ORDER_OR_NOUN})(?: (?:${OBJECT})|$))|,? (?:and )?then (?:${PLAIN_ORDER}|${ORDER_OR_NOUN})\\b`,
  'i',
);

export const asksForAction = (text: string): boolean => ACTION.test(withoutQuotations(text).trim());

function faultsOf(item: RubricItem, missingPointers: string[]): Pick<Warning, 'kind' | 'message'>[] {
  const faults: Pick<Warning, 'kind' | 'message'>[] = [];
  if (item.section === 'keep' && !item.anchors.length && restatesDefault(item.text))
    faults.push({
      kind: 'restates_default',
      message: 'A compactor keeps this anyway. Name the exact one, or remove the line.',
    });
  if (item.section === 'compress' && missingPointers.includes(item.pointer))
    faults.push({
      kind: 'missing_pointer',
      message: `${item.pointer} is not in the project. Point to a file that exists.`,
    });
  if (asksForAction(item.text))
    faults.push({
      kind: 'action',
      message: 'This reads as a task, which the host may carry out. Make it the next action.',
    });
  return faults;
}

export function warningsFor(rubric: Rubric, missingPointers: string[]): Warning[] {
  const { omitted } = composeBlock(rubric);
  const tooLong = `Left out, to keep the block under ${counted(BLOCK_LIMIT, 'character')}. Shorten or remove other lines.`;
  return SECTIONS.flatMap((section): Warning[] => {
    const items = itemsIn(rubric, section);
    const tooMany = `${SECTION_TITLES[section]} has ${items.length} items. More than ${MOST_IN_SECTION} blur what matters: merge or remove some.`;
    return [
      ...(items.length > MOST_IN_SECTION ? [{ kind: 'too_many' as const, message: tooMany, section, item: null }] : []),
      ...items.flatMap((item) =>
        [
          ...faultsOf(item, missingPointers),
          ...(omitted.includes(item) ? [{ kind: 'too_long' as const, message: tooLong }] : []),
        ].map((fault) => ({ ...fault, section, item: item.id })),
      ),
    ];
  });
}
