// Gives wasm SQLite real files through node:fs, so that it reads only the pages it needs and commits atomically.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import type { Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { busyRefusal } from '../disk/lock.js';
import { OWNER_ONLY, syncFolder } from '../disk/write.js';
import { FileLock } from './file-lock.js';

export const VFS_NAME = 'node-fs';
const MAX_PATH_BYTES = 4096;

interface OpenFile {
  path: string;
  descriptor: number;
  lock: FileLock;
  /** A new journal protects nothing until its name is on disk too. */
  nameUnsynced: boolean;
}

export interface Vfs {
  /** The file system's own error behind SQLite's last I/O error. Reading it clears it. */
  takeFailure(): Error | undefined;
}

/** Native SQLite cannot see our locks, and would "recover" a live journal that bore its usual name. */
export const journalOf = (database: string): string => `${database}-rollback`;

export function installVfs({ capi, wasm, vfs }: Sqlite3Static): Vfs {
  const files = new Map<number, OpenFile>();
  let failure: Error | undefined;
  let lastDatabase = '';

  const pathAt = (name: number): string => (wasm.cstrToJs(name) ?? '').replace(/^(.*)-journal$/s, journalOf('$1'));
  const answer = (pointer: number, value: number | boolean): void => void wasm.poke32(pointer, Number(value));

  /** An exception must not unwind through SQLite's own frames. */
  const guarded =
    <Args extends unknown[]>(method: (...args: Args) => number | void) =>
    (...args: Args): number => {
      try {
        return method(...args) ?? capi.SQLITE_OK;
      } catch (error) {
        failure ??= error as Error;
        return capi.SQLITE_IOERR;
      }
    };
  const onFile = <Args extends unknown[]>(method: (file: OpenFile, ...args: Args) => number | void) =>
    guarded((pointer: number, ...args: Args) => {
      const file = files.get(pointer);
      try {
        return file ? method(file, ...args) : capi.SQLITE_MISUSE;
      } catch (error) {
        throw Object.assign(error as Error, { path: file?.path });
      }
    });
  const heldDescriptor = (file: OpenFile): number => {
    if (!file.lock.renew()) throw busyRefusal(file.path);
    return file.descriptor;
  };

  const io = new capi.sqlite3_io_methods();
  const ioMethods = {
    xClose: guarded((pointer: number) => {
      const file = files.get(pointer);
      files.delete(pointer);
      file?.lock.lower(capi.SQLITE_LOCK_NONE);
      if (file) fs.closeSync(file.descriptor);
    }),
    xRead: onFile((file, into: number, bytes: number, offset: bigint) => {
      const read = fs.readSync(heldDescriptor(file), wasm.heap8u(), into, bytes, Number(offset));
      wasm.heap8u().fill(0, into + read, into + bytes);
      return read < bytes ? capi.SQLITE_IOERR_SHORT_READ : capi.SQLITE_OK;
    }),
    xWrite: onFile((file, from: number, bytes: number, offset: bigint) => {
      for (let done = 0; done < bytes;) {
        done += fs.writeSync(heldDescriptor(file), wasm.heap8u(), from + done, bytes - done, Number(offset) + done);
      }
    }),
    xTruncate: onFile((file, size: bigint) => fs.ftruncateSync(heldDescriptor(file), Number(size))),
    xSync: onFile((file) => {
      fs.fsyncSync(file.descriptor);
      if (file.nameUnsynced) syncFolder(dirname(file.path));
      file.nameUnsynced = false;
    }),
    xFileSize: onFile((file, out: number) => void wasm.poke64(out, BigInt(fs.fstatSync(file.descriptor).size))),
    xLock: onFile((file, level: number) => (file.lock.raise(level) ? capi.SQLITE_OK : capi.SQLITE_BUSY)),
    xUnlock: onFile((file, level: number) => file.lock.lower(level)),
    xCheckReservedLock: onFile((file, out: number) => answer(out, file.lock.hasWriter())),
    xFileControl: () => capi.SQLITE_NOTFOUND,
    xSectorSize: () => 4096,
    xDeviceCharacteristics: () => 0,
  };

  const vfsMethods = {
    xOpen: guarded((_vfs: number, name: number, pointer: number, flags: number, outFlags: number) => {
      // A file's first field points to its methods; SQLite closes it only when that is set.
      answer(pointer, 0);
      const path = name ? pathAt(name) : `${lastDatabase}-${randomUUID()}`;
      const descriptor = fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_CREAT, OWNER_ONLY);
      if (flags & capi.SQLITE_OPEN_MAIN_DB) lastDatabase = path;
      // Scratch files lie beside a database, as the system's temporary folder may be small, and lose their name at once.
      if (!name) fs.unlinkSync(path);
      const nameUnsynced = Boolean(flags & capi.SQLITE_OPEN_MAIN_JOURNAL);
      files.set(pointer, { path, descriptor, lock: new FileLock(path), nameUnsynced });
      answer(pointer, io.pointer);
      if (outFlags) answer(outFlags, flags);
    }),
    xDelete: guarded((_vfs: number, name: number, sync: number) => {
      fs.rmSync(pathAt(name), { force: true });
      if (sync) syncFolder(dirname(pathAt(name)));
    }),
    xAccess: guarded((_vfs: number, name: number, _flags: number, out: number) =>
      answer(out, fs.existsSync(pathAt(name))),
    ),
    xFullPathname: (_vfs: number, name: number, room: number, out: number) =>
      wasm.cstrncpy(out, name, room) < room ? capi.SQLITE_OK : capi.SQLITE_CANTOPEN,
    xGetLastError: () => 0,
  };

  const builtIn = new capi.sqlite3_vfs(capi.sqlite3_vfs_find(null));
  const struct = new capi.sqlite3_vfs();
  Object.assign(io, { $iVersion: 1 });
  Object.assign(struct, { $iVersion: 2, $szOsFile: 8, $mxPathname: MAX_PATH_BYTES });
  for (const name of ['$xRandomness', '$xSleep', '$xCurrentTime', '$xCurrentTimeInt64']) {
    Reflect.set(struct, name, Reflect.get(builtIn, name));
  }
  // The library types 64-bit offsets as numbers, but passes bigints.
  const parts: unknown = {
    io: { struct: io, methods: ioMethods },
    vfs: { struct, methods: vfsMethods, name: VFS_NAME },
  };
  vfs.installVfs(parts as Parameters<typeof vfs.installVfs>[0]);

  return {
    takeFailure() {
      const taken = failure;
      failure = undefined;
      return taken;
    },
  };
}
