/** The types that hold other values. */
package dev.trufflelox.runtime.collections;
