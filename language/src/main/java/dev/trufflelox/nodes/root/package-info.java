/** The roots of trees, which are what Truffle calls and compiles. */
package dev.trufflelox.nodes.root;
