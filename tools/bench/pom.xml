<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>vblank</groupId>
    <artifactId>vblank-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>vblank-bench</artifactId>
  <name>Vblank benchmarks</name>

  <properties>
    <jmh.version>1.37</jmh.version>
    <gdx.version>1.13.1</gdx.version>
    <!-- The parts of the table to measure, with commas between them. -->
    <rows>all</rows>
    <!-- The games of the rewind, web, launch and play rows, likewise. -->
    <games>all</games>
  </properties>

  <dependencies>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>skirmish</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
    </dependency>
    <dependency>
      <groupId>org.jctools</groupId>
      <artifactId>jctools-core</artifactId>
      <version>4.0.7</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${maven.multiModuleProjectDirectory}</workingDirectory>
              <arguments>
                <!-- Without these a netplay console has no snapshots, and waits for input. -->
                <argument>--add-opens=java.base/java.lang=ALL-UNNAMED</argument>
                <argument>--add-opens=java.base/java.util=ALL-UNNAMED</argument>
                <argument>--add-opens=java.base/java.util.concurrent=ALL-UNNAMED</argument>
                <argument>--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED</argument>
                <argument>--add-opens=java.base/java.util.function=ALL-UNNAMED</argument>
                <argument>-Dgames=${games}</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>vblank.bench.Bench</argument>
                <argument>${rows}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
