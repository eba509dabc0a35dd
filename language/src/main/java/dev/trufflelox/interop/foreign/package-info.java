/** Foreign values inside Lox: calling, indexing and iterating them, and their members. */
package dev.trufflelox.interop.foreign;
