package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Tab offers in bash. */
class BashCompletionIT extends CommandFixture {
  /** The words are split as bash splits them, and the last one is being completed. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lox t                       | tea.lox test tools
          lox --strict ca             | cat.lox
          lox test t                  | tea.lox tools
          lox check --strict ca       | cat.lox
          lox --st                    | --strict
          lox --lox.                  | --lox.MaxCallDepth --lox.Tables
          lox test --j                | --jobs --junit
          lox --diagnostics b         | book
          lox --diagnostics =         | auto book rich
          lox test --dialect = j      | java
          lox --lox.Tables = r        | robin-hood
          lox --cpusampler = ca       | calltree
          lox --cpusampler ca         | cat.lox
          lox --dap ca                | cat.lox
          lox test --junit = te       | tea.lox text.xml
          """)
  void offers(String words, String expected) throws Exception {
    String offered =
        sh(String.format(
                """
                mkdir tools && touch tea.lox cat.lox text.xml
                . '%s'
                COMP_WORDS=(%s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lox
                printf '%%s\\n' "${COMPREPLY[@]}" | LC_ALL=C sort | xargs
                """,
                DISTRIBUTION.resolve("share/completions/lox.bash"), words))
            .out();

    assertEquals(expected, offered.strip());
  }
}
