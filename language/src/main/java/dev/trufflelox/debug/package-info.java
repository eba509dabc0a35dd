/** What a debugger needs of a stopped function: its variables, and evaluating code among them. */
package dev.trufflelox.debug;
