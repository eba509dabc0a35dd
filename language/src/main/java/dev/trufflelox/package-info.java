/** The entry point of the language. Source flows through syntax, resolve, translate and nodes. */
package dev.trufflelox;
