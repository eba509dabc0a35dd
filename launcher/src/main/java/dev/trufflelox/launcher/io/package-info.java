/** Streams, files, exit codes and colours, for every other package of the launcher. */
package dev.trufflelox.launcher.io;
