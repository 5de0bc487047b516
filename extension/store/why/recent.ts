const MOST_KEPT = 16;

/** The latest results of a costly step. The editor asks about the same few files after every pause in typing. */
export class Recent<Value> {
  private readonly kept = new Map<string, Value>();

  /** `inputs` must hold all that the result depends on. */
  get(inputs: unknown[], compute: () => Value): Value {
    const key = JSON.stringify(inputs);
    const value = this.kept.get(key) ?? compute();
    this.kept.delete(key);
    this.kept.set(key, value);
    for (const old of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(old);
    return value;
  }
}
