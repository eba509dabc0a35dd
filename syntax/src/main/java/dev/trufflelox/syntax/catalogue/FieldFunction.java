package dev.trufflelox.syntax.catalogue;

/** The global functions that reach an instance's fields by computed names. */
public enum FieldFunction implements CatalogueEntry {
  GET_FIELD("getField(o: instance, name: string)", "The field's value. It must exist."),
  SET_FIELD("setField(o: instance, name: string, v)", "Sets the field and returns v."),
  HAS_FIELD("hasField(o: instance, name: string)", "Whether the instance has the field."),
  DELETE_FIELD(
      "deleteField(o: instance, name: string)",
      "Removes the field, and returns whether it existed."),
  FIELDS("fields(o: instance)", "A new list of the names, oldest first.");

  private final String signature;
  private final String description;

  FieldFunction(String signature, String description) {
    this.signature = signature;
    this.description = description;
  }

  @Override
  public Declaration declaration() {
    return Declaration.global(signature, description);
  }
}
