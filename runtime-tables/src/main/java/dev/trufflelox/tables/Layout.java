package dev.trufflelox.tables;

/** Whether a table has cells for values. Without them, a key's cell serves as its value's too. */
enum Layout {
  KEYS_ONLY,
  KEYS_AND_VALUES
}
