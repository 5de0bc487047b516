export type Statement = [sql: string, ...parameters: (string | number | null)[]];

/** All that the server needs of SQLite. D1 and the embedded database both provide it. */
export interface Storage {
  /** Runs the statements as one durable transaction and returns the rows of each. */
  transact(statements: Statement[]): Promise<unknown[][]>;
}

/** What Node or a Worker hands the app with each request. */
export interface Platform {
  storage: Storage;
  /** The caller's network address. */
  client: string;
  /** One of the page's built files. */
  pageFile(name: string): Promise<ArrayBuffer>;
}
