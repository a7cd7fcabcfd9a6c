<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>vblank</groupId>
    <artifactId>vblank-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>vblank-web-export</artifactId>
  <name>Vblank web toolchain</name>

  <dependencies>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- This only puts the ROMs first in the build, for the pages. -->
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-roms</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <version>${asm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
  </dependencies>
  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../console/project/src/main/resources</directory>
        <includes>
          <include>META-INF/*.txt</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/toolchain.xml</descriptor>
              </descriptors>
              <finalName>vblank-web</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The built-in games as pages, for the release zip. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>${release.phase}</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${project.build.directory}</workingDirectory>
              <commandlineArgs>
                -XX:+UseParallelGC -XX:TieredStopAtLevel=1 -Xss16m -Djava.awt.headless=true
                -classpath %classpath vblank.export.WebExport --controls
                ../../../roms/target/classes/vblank/roms/skeleton-patrol.rom pages/skeleton-patrol.html
                ../../../roms/target/classes/vblank/roms/slap-ring.rom pages/slap-ring.html
                ../../../roms/target/classes/vblank/roms/skirmish.rom pages/skirmish.html
                ../../../roms/target/classes/vblank/roms/test-card.rom pages/test-card.html
              </commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
