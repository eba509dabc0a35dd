/** Sets up engines and contexts, and runs a program in one. */
package dev.trufflelox.launcher.run;
