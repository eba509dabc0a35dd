/** The values that declarations make: closures, classes and modules. */
package dev.trufflelox.nodes.declaration;
