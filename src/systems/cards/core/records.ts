/** The core replaces a record and never changes one, so that copies of a duel can share them. */
export function withEntry<Value>(record: Readonly<Record<string, Value>>, key: string, value: Value) {
  const changed: Record<string, Value> = {};
  for (const each in record) changed[each] = record[each] as Value;
  changed[key] = value;
  return changed;
}

export function withoutEntry<Value>(record: Readonly<Record<string, Value>>, key: string) {
  const changed: Record<string, Value> = {};
  for (const each in record) if (each !== key) changed[each] = record[each] as Value;
  return changed;
}
