import type { Todo } from '../../session.js';
import type { ListedTodo } from '../bookmark.js';
import { firstString, number, objects, string, type Fields } from '../fields.js';

/** Gives the list after a tool call, from the list before it and what the tool answered. */
export type TodoUpdate = (before: ListedTodo[], output: string) => ListedTodo[];

/** Null for an item that was given up. */
function statusOf(value: unknown): Todo['status'] | null {
  const word = string(value).toLowerCase();
  if (/cancel|delete/.test(word)) return null;
  if (/complete|done/.test(word)) return 'done';
  return word.includes('progress') ? 'in_progress' : 'pending';
}

function idOf(value: unknown): string {
  return firstString(value) ?? number(value)?.toString() ?? '';
}

/** Changes the item with this id, or adds it. */
function withItem(todos: ListedTodo[], id: string, item: Fields): ListedTodo[] {
  const old = id ? todos.find((todo) => todo.id === id) : undefined;
  const text = firstString(item.content, item.step, item.title, item.subject, old?.text, item.description);
  const status = item.status === undefined && old ? old.status : statusOf(item.status);
  const changed = text && status ? [{ id, text, status }] : [];
  return old ? todos.flatMap((todo) => (todo === old ? changed : [todo])) : [...todos, ...changed];
}

export function writeTodos(input: Fields): TodoUpdate | undefined {
  const items = input.todos ?? input.plan ?? input.todoList;
  if (!Array.isArray(items)) return undefined;
  return (before) =>
    input.merge === true
      ? objects(items).reduce((todos, item) => withItem(todos, idOf(item.id), item), before)
      : objects(items).flatMap((item) => withItem([], idOf(item.id), item));
}

/** The host numbers a new task in its answer. A finished list makes way for the next. */
export function createTask(input: Fields): TodoUpdate {
  return (before, output) => {
    const id = /#(\d+)/.exec(output)?.[1] ?? String(Number(before.at(-1)?.id ?? 0) + 1);
    return withItem(before.every(({ status }) => status === 'done') ? [] : before, id, input);
  };
}

export function updateTask({ taskId, subject, status }: Fields): TodoUpdate {
  return (before) => withItem(before, idOf(taskId), { subject, status });
}

/** The items of a Markdown checklist, where `[/]` marks the one in progress. */
export function checklist(markdown: string): ListedTodo[] {
  return [...markdown.matchAll(/^[ \t]*[-*] `?\[([ xX/])\]`? (.+)/gm)].map(([, mark, text = '']) => ({
    id: '',
    text: text.replace(/<!-- id: \w+ -->/, '').trim(),
    status: mark === ' ' ? 'pending' : mark === '/' ? 'in_progress' : 'done',
  }));
}
