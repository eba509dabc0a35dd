/** JMH benchmarks of the tables and the interner, beside their peers. */
package dev.trufflelox.benchmarks.tables;
