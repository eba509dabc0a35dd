/**
 * Hash maps and sets with open addressing, and a weak interner.
 *
 * <p>Start with {@link dev.trufflelox.tables.SwissMap}, or {@link
 * dev.trufflelox.tables.OrderedSwissMap} where order matters. {@link dev.trufflelox.tables.OpenMap}
 * has the rules that all the maps share. For numbers without boxing, see {@link
 * dev.trufflelox.tables.LongKeyMap}. An {@link dev.trufflelox.tables.Interner} turns texts into
 * {@link dev.trufflelox.tables.Symbol}s, which are the quickest keys.
 */
package dev.trufflelox.tables;
