<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>vblank</groupId>
    <artifactId>vblank-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>vblank-roms</artifactId>
  <name>Vblank ROMs</name>

  <dependencies>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-cartridge</artifactId>
    </dependency>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-parts</artifactId>
    </dependency>
    <!-- These only put the games first in the build. Their classes reach the console inside ROMs, never on its class path. -->
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>skeleton-patrol</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>slap-ring</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>skirmish</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>test-card</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>src/PackGames.java</argument>
                <argument>../games</argument>
                <argument>${project.build.outputDirectory}/vblank/roms</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
