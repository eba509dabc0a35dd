/** Corrects Truffle's server for the Debug Adapter Protocol, from between it and the editor. */
package dev.trufflelox.launcher.dap;
