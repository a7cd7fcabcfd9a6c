<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>vblank</groupId>
    <artifactId>vblank-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>vblank-games</artifactId>
  <name>Vblank games</name>
  <packaging>pom</packaging>

  <modules>
    <module>slap-ring</module>
    <module>skeleton-patrol</module>
    <module>skirmish</module>
    <module>test-card</module>
  </modules>

  <properties>
    <!-- javac's default, so that a game costs the same cycles however it is built. -->
    <string.concat>indyWithConstants</string.concat>
  </properties>

  <dependencies>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-parts</artifactId>
    </dependency>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-harness</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
