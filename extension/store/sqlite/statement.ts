// A prepared statement on SQLite's C functions. The library's own wrapper checks and converts every argument, which
// is a large part of an import's cost.
import type { Database as Connection, Sqlite3Static } from '@sqlite.org/sqlite-wasm';

export type SqlValue = string | number | Uint8Array | null;

type Direct = (...args: (number | bigint)[]) => number;
type Name =
  | `bind_${'text' | 'blob' | 'int64' | 'double'}`
  | `column_${'type' | 'double' | 'blob' | 'bytes'}`
  | 'clear_bindings'
  | 'changes'
  | 'step'
  | 'reset';
export type Exports = Record<`sqlite3_${Name}`, Direct>;

const MOST_BYTES_PER_UNIT = 3;
const encoder = new TextEncoder();

export class Statement {
  private readonly pointer: number;
  private readonly columns: string[];
  private readonly direct: Exports;

  constructor(
    private readonly sqlite: Sqlite3Static,
    private readonly connection: Connection,
    sql: string,
  ) {
    // The connection finalises it on closing.
    const prepared = connection.prepare(sql);
    this.pointer = prepared.pointer ?? 0;
    this.columns = prepared.columnCount ? prepared.getColumnNames() : [];
    this.direct = sqlite.wasm.exports as Exports;
  }

  /** Runs to the end and returns the rows. */
  execute(values: SqlValue[]): Record<string, unknown>[] {
    const { direct, pointer } = this;
    const rows: Record<string, unknown>[] = [];
    try {
      values.forEach((value, at) => this.check(this.bind(at + 1, value)));
      let status: number;
      while ((status = direct.sqlite3_step(pointer)) === this.sqlite.capi.SQLITE_ROW) {
        rows.push(Object.fromEntries(this.columns.map((name, at) => [name, this.column(at)])));
      }
      if (status !== this.sqlite.capi.SQLITE_DONE) this.check(status);
      return rows;
    } finally {
      direct.sqlite3_reset(pointer);
      direct.sqlite3_clear_bindings(pointer);
    }
  }

  private check(status: number): void {
    if (status) this.connection.checkRc(status);
  }

  private bind(place: number, value: SqlValue): number {
    const { direct, pointer } = this;
    const { wasm, capi } = this.sqlite;
    if (value === null) return capi.SQLITE_OK;
    if (typeof value === 'number') {
      return Number.isSafeInteger(value)
        ? direct.sqlite3_bind_int64(pointer, place, BigInt(value))
        : direct.sqlite3_bind_double(pointer, place, value);
    }
    const size = value.length * (typeof value === 'string' ? MOST_BYTES_PER_UNIT : 1);
    const start = wasm.alloc(size + 1);
    const room = wasm.heap8u().subarray(start, start + size);
    if (typeof value === 'string') {
      const { written } = encoder.encodeInto(value, room);
      return direct.sqlite3_bind_text(pointer, place, start, written, capi.SQLITE_WASM_DEALLOC);
    }
    room.set(value);
    return direct.sqlite3_bind_blob(pointer, place, start, size, capi.SQLITE_WASM_DEALLOC);
  }

  private column(at: number): SqlValue {
    const { direct, pointer } = this;
    const { wasm, capi } = this.sqlite;
    const type = direct.sqlite3_column_type(pointer, at);
    if (type === capi.SQLITE_NULL) return null;
    if (type === capi.SQLITE_INTEGER || type === capi.SQLITE_FLOAT) return direct.sqlite3_column_double(pointer, at);
    const start = direct.sqlite3_column_blob(pointer, at);
    const size = direct.sqlite3_column_bytes(pointer, at);
    const bytes = Buffer.from(wasm.heap8u().buffer, start, size);
    return type === capi.SQLITE_TEXT ? bytes.toString() : new Uint8Array(bytes);
  }
}
