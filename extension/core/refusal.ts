/** A failure that the user can act on. `message` names the cause and the fix; `reason` is its snake_case name. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    message: string,
    /** Further fields for the refusal's JSON, such as `currentVersion`. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }

  toJSON(): RefusalJson {
    return { status: 'refused', reason: this.reason, message: this.message, ...this.details };
  }
}

export interface RefusalJson {
  status: 'refused';
  reason: string;
  message: string;
  [detail: string]: unknown;
}
