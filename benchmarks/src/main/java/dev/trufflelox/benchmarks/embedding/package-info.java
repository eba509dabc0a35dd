/** What embedding costs, beside GraalJS, and what sharing an engine costs. */
package dev.trufflelox.benchmarks.embedding;
