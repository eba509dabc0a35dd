/** The ways into Lox for a host or another language: the top scope, calls, and language views. */
package dev.trufflelox.embedding;
