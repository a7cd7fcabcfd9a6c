<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>vblank</groupId>
    <artifactId>vblank-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>vblank-studio</artifactId>
  <name>Vblank studio</name>

  <dependencies>
    <dependency>
      <groupId>vblank</groupId>
      <artifactId>vblank-desktop</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fifesoft</groupId>
      <artifactId>autocomplete</artifactId>
      <version>4.0.0</version>
    </dependency>
  </dependencies>
</project>
