/** A fragment's shape without its `__typename`s, so that a form can hold or build one. */
export type WithoutTypenames<Value> = Value extends (infer Entry)[]
  ? WithoutTypenames<Entry>[]
  : Value extends object
    ? { [Key in Exclude<keyof Value, '__typename'>]: WithoutTypenames<Value[Key]> }
    : Value;
