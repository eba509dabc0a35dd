/** What a running program stands on: its context, input and output, and its modules. */
package dev.trufflelox.runtime;
