/** Coverage reports, made from the output of Truffle's tool. */
package dev.trufflelox.launcher.coverage;
