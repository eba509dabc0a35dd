/** Reading and writing locals, captured variables and globals. */
package dev.trufflelox.nodes.variable;
