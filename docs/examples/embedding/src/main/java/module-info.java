/** A service names only the polyglot API. The engine finds Lox on the module path by itself. */
module example.rules {
  requires org.graalvm.polyglot;

  // So that scripts can call the exported methods of these classes.
  exports example.rules;
}
