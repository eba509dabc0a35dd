package dev.trufflelox.syntax;

/** One occurrence of an identifier, of {@code this} or of {@code super}. */
public record Name(String text, Span span) {}
