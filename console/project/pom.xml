<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>vblank</groupId>
    <artifactId>vblank-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>vblank-project</artifactId>
  <name>Vblank projects</name>

  <dependencies>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-host</artifactId>
    </dependency>
  </dependencies>
</project>
