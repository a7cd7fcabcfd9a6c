<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>vblank</groupId>
  <artifactId>vblank-parent</artifactId>
  <version>1.2.0</version>
  <packaging>pom</packaging>
  <name>Vblank</name>
  <description>A retro virtual console for Java, where you can watch a tear happen.</description>

  <modules>
    <module>console/api</module>
    <module>console/parts</module>
    <module>console/machine</module>
    <module>console/cartridge</module>
    <module>console/host</module>
    <module>console/harness</module>
    <module>console/course</module>
    <module>console/project</module>
    <module>console/net</module>
    <module>console/desktop</module>
    <module>console/studio</module>
    <module>console/web</module>
    <module>games</module>
    <module>roms</module>
    <module>tools/web-export</module>
    <module>tools/cli</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <asm.version>9.11.1</asm.version>
    <teavm.version>0.16.0</teavm.version>
    <surefire.version>3.5.6</surefire.version>
    <!-- When the release zip, its Javadoc and its pages are made; "none" leaves them out. -->
    <release.phase>none</release.phase>
    <!-- A StringBuilder needs no linking when it is first run, which shortens start-up. -->
    <string.concat>inline</string.concat>
    <!-- Tests with these tags need a display, a browser or much time, and run only in the profile of the same name. -->
    <skipped.tags>slow,browser,window,soak,fuzz,windows</skipped.tags>
    <!-- Most tests end before the optimising JIT would pay for itself. The long ones keep it. -->
    <test.jit>-XX:TieredStopAtLevel=1</test.jit>
    <!-- Extra JVM options for tests, such as a locale. -->
    <test.jvm></test.jvm>
    <!-- Snapshots read the JDK's collections. The jar opens these in its manifest. -->
    <test.opens>--add-opens java.base/java.lang=ALL-UNNAMED --add-opens java.base/java.util=ALL-UNNAMED --add-opens java.base/java.util.concurrent=ALL-UNNAMED --add-opens java.base/java.util.concurrent.atomic=ALL-UNNAMED --add-opens java.base/java.util.function=ALL-UNNAMED</test.opens>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-parts</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-machine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-cartridge</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-host</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-harness</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-course</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-project</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-net</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-desktop</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>vblank</groupId>
        <artifactId>vblank-studio</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <compilerArgs>
              <arg>-XDstringConcat=${string.concat}</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-assembly-plugin</artifactId>
          <version>3.8.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>${surefire.version}</version>
          <configuration>
            <excludedGroups>${skipped.tags}</excludedGroups>
            <argLine>-Djava.awt.headless=true -XX:-OmitStackTraceInFastThrow ${test.opens} ${test.jit} ${test.jvm}</argLine>
            <environmentVariables>
              <VBLANK_HOME>${project.build.directory}/home</VBLANK_HOME>
            </environmentVariables>
            <properties>
              <configurationParameters>
                jqwik.database = target/jqwik-database
                jqwik.reporting.onlyfailures = true
                jqwik.seeds.whenfixed = ALLOW
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>${surefire.version}</version>
          <configuration>
            <excludedGroups>${skipped.tags}</excludedGroups>
            <argLine>-XX:-OmitStackTraceInFastThrow ${test.opens} ${test.jit} ${test.jvm}</argLine>
            <properties>
              <configurationParameters>
                jqwik.database = target/jqwik-database
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <palantirJavaFormat/>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Packages without tests; tools/cli then opens the console. -->
    <profile>
      <id>play</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!-- Makes the release zip. -->
    <profile>
      <id>release</id>
      <activation>
        <property>
          <name>skipTests</name>
        </property>
      </activation>
      <properties>
        <release.phase>package</release.phase>
      </properties>
    </profile>

    <!-- The browser tests play the release's pages. tools/cli chooses them. -->
    <profile>
      <id>browser</id>
      <properties>
        <release.phase>package</release.phase>
      </properties>
    </profile>

    <!-- Runs only the tests that take long: packaging, whole games and Lincheck. -->
    <profile>
      <id>slow</id>
      <properties>
        <skipped.tags>browser,window,soak,fuzz,windows</skipped.tags>
        <groups>slow</groups>
        <test.jit></test.jit>
        <release.phase>package</release.phase>
      </properties>
    </profile>

    <!-- Builds without running tests; tools/bench then measures and prints the table. -->
    <profile>
      <id>bench</id>
      <modules>
        <module>tools/bench</module>
      </modules>
      <properties>
        <skipTests>true</skipTests>
      </properties>
      <build>
        <defaultGoal>verify</defaultGoal>
      </build>
    </profile>

    <!-- javac's own lint and Error Prone on all code, NullAway on the source alone. -->
    <profile>
      <id>lint</id>
      <properties>
        <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.*</errorprone>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <showWarnings>true</showWarnings>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing,-serial,-classfile</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:WARN -XepOpt:NullAway:AnnotatedPackages=vblank</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=vblank</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
