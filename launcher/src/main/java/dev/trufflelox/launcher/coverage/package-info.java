/** Coverage reports, made from the counts of Truffle's tool. */
package dev.trufflelox.launcher.coverage;
