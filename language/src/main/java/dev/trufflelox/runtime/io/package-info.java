/** Text from and to files and streams, as far as the embedder allows. */
package dev.trufflelox.runtime.io;
