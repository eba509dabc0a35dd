/** Charts of measured ratios, for the manual. */
@NullMarked
package dev.trufflelox.benchmarks.chart;

import org.jspecify.annotations.NullMarked;
