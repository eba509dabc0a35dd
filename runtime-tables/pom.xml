<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.trufflelox</groupId>
    <artifactId>truffle-lox</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>runtime-tables</artifactId>
  <name>Runtime tables</name>
  <description>Open-addressing hash tables, symbols and a weak interner.</description>
</project>
