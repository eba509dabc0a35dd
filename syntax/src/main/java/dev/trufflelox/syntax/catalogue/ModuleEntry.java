package dev.trufflelox.syntax.catalogue;

/** A function of a {@link StandardModule}, or a member of a value that one makes. */
public sealed interface ModuleEntry extends CatalogueEntry
    permits ModuleFunction, RegexMember, MatchMember {}
