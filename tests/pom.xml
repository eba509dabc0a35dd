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

  <artifactId>lox-tests</artifactId>
  <name>Lox tests</name>
  <description>Lox suites, and tests through the Context API and the real command.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <compiler.directory>${project.build.directory}/compiler</compiler.directory>
    <lox.jdk17>${java.home}</lox.jdk17>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.trufflelox</groupId>
      <artifactId>lox-language</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.trufflelox</groupId>
      <artifactId>lox-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.graalvm.js</groupId>
      <artifactId>js-language</artifactId>
      <version>${graalvm.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j.debug</artifactId>
      <version>0.24.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Truffle's compatibility kit has no later release. -->
    <dependency>
      <groupId>org.graalvm.truffle</groupId>
      <artifactId>truffle-tck-tests</artifactId>
      <version>24.2.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- This module has no main classes, so their folder is missing. -->
            <arg>-Xlint:-path</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <!-- The Graal compiler and what it requires, which give the test JVM a JIT for Lox. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${compiler.directory}</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.graalvm.compiler</groupId>
                  <artifactId>compiler</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.truffle</groupId>
                  <artifactId>truffle-compiler</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.sdk</groupId>
                  <artifactId>collections</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.sdk</groupId>
                  <artifactId>word</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Graal's own assertions would make each compilation several times slower. -->
          <argLine>
            -XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI "--upgrade-module-path=${compiler.directory}"
            --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
            -XX:+UseSerialGC -Xss512m -Xmx3g -ea -da:jdk.graal... -da:jdk.vm.ci...
          </argLine>
          <enableAssertions>false</enableAssertions>
          <systemPropertyVariables>
            <lox.root>${project.basedir}/..</lox.root>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <!-- Installs the project where the example in docs/examples/embedding can be built against it. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
              <scope>test</scope>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The *IT tests run the real command, which exists only once the launcher is packaged. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
          <systemPropertyVariables>
            <lox.root>${project.basedir}/..</lox.root>
            <lox.version>${project.version}</lox.version>
            <lox.jdk17>${lox.jdk17}</lox.jdk17>
            <maven.home>${maven.home}</maven.home>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
