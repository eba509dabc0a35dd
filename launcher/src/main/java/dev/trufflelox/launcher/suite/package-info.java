/** The test runner behind {@code lox test}. */
package dev.trufflelox.launcher.suite;
