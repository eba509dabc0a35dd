/**
 * Binds each name in a tree to its variable, works out what closures capture, and finds the book's
 * static errors. Start at {@link dev.trufflelox.resolve.Resolver}.
 */
package dev.trufflelox.resolve;
