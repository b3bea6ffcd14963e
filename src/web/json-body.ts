/** A JSON object with more fields, none of which it has already. */
export function withJsonFields(json: string, fields: object): string {
  const more = JSON.stringify(fields);
  return more === '{}' ? json : `${json.slice(0, -1)},${more.slice(1)}`;
}

/** The body `{[name]: items, ...fields}`, from items that are JSON already. */
export function listBody(name: string, items: readonly string[], fields: object): Buffer<ArrayBuffer> {
  const parts = [`{"${name}":[`, ...items.map((item, i) => (i > 0 ? `,${item}` : item)), withJsonFields(']}', fields)];
  // V8 would give one long string pages of its own, which takes longer than all the rest.
  const body = Buffer.allocUnsafe(parts.reduce((bytes, part) => bytes + Buffer.byteLength(part), 0));
  parts.reduce((at, part) => at + body.write(part, at), 0);
  return body;
}
