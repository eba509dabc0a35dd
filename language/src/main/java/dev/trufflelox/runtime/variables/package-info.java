/** The variables that live outside frames: globals, and locals that closures share. */
package dev.trufflelox.runtime.variables;
