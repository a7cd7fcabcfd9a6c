<?xml version="1.0" encoding="UTF-8"?>
<!-- One game as a ROM. Directories are relative to the game's folder. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>rom</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>.</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>cartridge.properties</include>
        <include>cover.png</include>
        <include>assets/**</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>target/classes</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>**/*.class</include>
      </includes>
      <excludes>
        <exclude>**/package-info.class</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
