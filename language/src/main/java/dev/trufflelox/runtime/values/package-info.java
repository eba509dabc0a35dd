/**
 * What every value stands on: the base class {@code LoxObject}, strings, errors, and conversion to
 * and from the host. It knows no list, instance or closure, so a new type changes nothing here.
 *
 * <p>A number is a {@code Double} and a boolean a {@code Boolean}. Every other value of Lox's own
 * is a {@code LoxObject}. Whatever is none of the three is foreign: it came from the host or from
 * another language.
 */
package dev.trufflelox.runtime.values;
