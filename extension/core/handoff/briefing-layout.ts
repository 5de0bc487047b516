// Sets quotations as lines. A request and its answer share one, where each helps to understand the other.
import type { MinedItem, MinedKind } from '../mining/item.js';
import { neutralise } from '../text/frame.js';

type Speech = Pick<MinedItem, 'role' | 'turn' | 'about' | 'response' | 'reaction'>;

export interface Quotation {
  kind: MinedKind;
  text: string;
  /** Its place in an exchange, or the citation of a quotation that is set as it is. */
  said: Speech | string;
}

export interface Line {
  kind: MinedKind;
  shown: string;
}

const line = (kind: MinedKind, text: string, citation: string): Line => ({
  kind,
  shown: neutralise(`- ${text.replace(/\s+/g, ' ')} [${citation}]\n`),
});

const isRequestOf = ({ text, said }: Quotation, answer: Quotation): boolean =>
  typeof said !== 'string' &&
  typeof answer.said !== 'string' &&
  answer.said.about?.turn === said.turn &&
  text.startsWith(answer.said.about.text.replace(/…$/, ''));

/** The lines for one group: the quotations of an exchange in their order, or one that stands by itself. */
export function linesOf(group: Quotation[]): Line[] {
  return group.flatMap((quotation) => {
    const { kind, text, said } = quotation;
    if (typeof said === 'string') return line(kind, text, said);
    const { role, turn, about, response, reaction } = said;
    if (role === 'user') {
      if (group.some((other) => isRequestOf(quotation, other))) return [];
      return line(
        kind,
        `User: “${text}”${response ? ` → ${response}` : ''}`,
        response ? `${turn}, ${turn + 1}` : `${turn}`,
      );
    }
    const [answer, turns] = reaction
      ? [`${text} → User, next: “${reaction}”`, `${turn}, ${turn + 1}`]
      : [text, `${turn}`];
    if (!about) return line(kind, reaction ? `Agent: ${answer}` : answer, turns);
    // A request that was chosen for its own sake is quoted whole, with the first of its answers.
    const request = group.find((other) => isRequestOf(other, quotation));
    const first = request && group.find((other) => isRequestOf(request, other)) === quotation;
    return line(kind, `User: “${first ? request.text : about.text}” → Agent: ${answer}`, `${about.turn}, ${turns}`);
  });
}
