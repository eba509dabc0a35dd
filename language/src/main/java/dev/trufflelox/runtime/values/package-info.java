/**
 * Lox's values, apart from functions and objects. A number is a {@code Double} and a boolean a
 * {@code Boolean}; every other value of our own is a {@code LoxObject}. Whatever is none of the
 * three came from the host or from another language.
 */
package dev.trufflelox.runtime.values;
