<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>vblank</groupId>
    <artifactId>vblank-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>vblank-parts</artifactId>
  <name>Vblank parts</name>

  <properties>
    <!-- javac's default, so that a part costs the same cycles as a game's own copy of it would. -->
    <string.concat>indyWithConstants</string.concat>
  </properties>

  <dependencies>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-api</artifactId>
    </dependency>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-harness</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
