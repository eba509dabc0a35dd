/**
 * Binds each name in a tree to its variable, works out what closures capture, and finds the book's
 * static errors. {@link dev.trufflelox.resolve.Resolver} is the way in.
 */
package dev.trufflelox.resolve;
