/** Fields, methods and indexing, with their inline caches. */
package dev.trufflelox.nodes.property;
