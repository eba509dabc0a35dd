/** The exceptions that a program can end with, and the wording of runtime errors. */
package dev.trufflelox.runtime.errors;
