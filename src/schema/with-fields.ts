/**
 * `{ ...record, ...fields }`, for code that runs for every article. Where a spread is followed by a field that it lacks,
 * Node 20 makes a new hidden class each time: that is ten times as slow, and slows all code that then reads the copy.
 */
export function withFields<R extends object | undefined, F extends object>(record: R, fields: F): R & F {
  return Object.assign({}, record, fields);
}
