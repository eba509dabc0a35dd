package dev.trufflelox.launcher.suite;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes results in the XML that CI servers read. */
public final class JunitReport {
  private JunitReport() {}

  public static void write(List<TestResult> results, Path target) {
    try {
      var text = new StringWriter();
      writeSuite(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), results);
      Path folder = target.toAbsolutePath().getParent();
      if (folder != null && Files.notExists(folder)) {
        Files.createDirectories(folder);
      }
      Files.writeString(target, text + "\n");
    } catch (IOException e) {
      throw CommandException.couldNot("write", target, e);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void writeSuite(XMLStreamWriter xml, List<TestResult> results)
      throws XMLStreamException {
    long failures = results.stream().filter(result -> !result.passed()).count();
    Duration time = results.stream().map(TestResult::time).reduce(Duration.ZERO, Duration::plus);
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeCharacters("\n");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "lox");
    xml.writeAttribute("tests", String.valueOf(results.size()));
    xml.writeAttribute("failures", String.valueOf(failures));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("time", seconds(time));
    for (TestResult result : results) {
      xml.writeCharacters("\n  ");
      writeCase(xml, result);
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.close();
  }

  private static void writeCase(XMLStreamWriter xml, TestResult result) throws XMLStreamException {
    Path file = result.file();
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", Text.printable(Objects.toString(file.getParent(), ".")));
    xml.writeAttribute("name", Text.printable(String.valueOf(file.getFileName())));
    xml.writeAttribute("file", Text.printable(file.toString()));
    xml.writeAttribute("time", seconds(result.time()));
    if (!result.passed()) {
      xml.writeStartElement("failure");
      xml.writeAttribute("message", result.report().get(0));
      xml.writeCharacters(String.join("\n", result.report()));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
  }
}
