/**
 * What editor tools need to know of a source, even of a broken one. Start at {@link
 * dev.trufflelox.analysis.Analysis}. Running a program uses nothing in this package.
 */
package dev.trufflelox.analysis;
