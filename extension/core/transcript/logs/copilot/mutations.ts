import { isFields, list, number, type Fields } from '../fields.js';

const [SET, APPEND, DELETE] = [1, 2, 3];

/** Applies one entry of VS Code's mutation log. False when it names no place in `state`. */
export function applyMutation(state: Fields, entry: Fields): boolean {
  const path = list(entry.k);
  const key = path.at(-1);
  const parent = path.slice(0, -1).reduce(child, state);
  if (!isKeyOf(parent, key)) return false;
  const holder = parent as Record<string | number, unknown>;
  if (entry.kind === SET) holder[key] = entry.v;
  else if (entry.kind === DELETE) holder[key] = undefined;
  else if (entry.kind === APPEND) {
    const items = list(child(parent, key));
    items.splice(Math.max(0, number(entry.i) ?? items.length));
    for (const item of list(entry.v)) items.push(item);
    holder[key] = items;
  } else return false;
  return true;
}

/** A path comes from the file, so it may not reach a prototype or stretch an array. */
function isKeyOf(parent: unknown, key: unknown): key is string | number {
  if (Array.isArray(parent)) return Number.isInteger(key) && Number(key) >= 0 && Number(key) <= parent.length;
  return isFields(parent) && (typeof key === 'string' || typeof key === 'number') && key !== '__proto__';
}

function child(parent: unknown, key: unknown): unknown {
  return isKeyOf(parent, key) && Object.hasOwn(parent as object, key) ? (parent as Fields)[key] : undefined;
}
