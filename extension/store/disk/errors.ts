import { Refusal } from '../../core/refusal.js';

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function isMissing(error: unknown): boolean {
  const code = errorCode(error);
  return code === 'ENOENT' || code === 'ENOTDIR';
}

/** Puts a file system error in the user's terms. Null for any other error. */
export function diskRefusal(error: unknown): Refusal | null {
  const path = error instanceof Error && 'path' in error && typeof error.path === 'string' ? error.path : 'a file';
  switch (errorCode(error)) {
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return new Refusal('disk_full', `The disk is full, so ${path} was not written. Free some space and try again.`);
    case 'EROFS':
    case 'EACCES':
    case 'EPERM':
      return new Refusal(
        'permission_denied',
        `${path} is read-only or closed to you. Change its permissions, or those of its folder, and try again.`,
      );
    case 'ENOTDIR':
    case 'EEXIST':
      return new Refusal(
        'path_in_the_way',
        `A file stands where Baton needs a folder (${path}). Move it, or run \`baton config set folder .baton\`.`,
      );
    case 'EISDIR':
      return new Refusal('not_a_file', `${path} is a folder where a file is needed. Name a file, or move the folder.`);
    case 'ENOENT':
      return new Refusal('not_found', `${path} does not exist. Check the path.`);
    default:
      return null;
  }
}
