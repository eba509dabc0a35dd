/** A proxy between an editor and Truffle's Debug Adapter Protocol server, to correct its bugs. */
package dev.trufflelox.launcher.dap;
