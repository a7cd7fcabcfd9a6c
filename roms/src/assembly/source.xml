<?xml version="1.0" encoding="UTF-8"?>
<!-- One game as a project, for people to start their own from. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>source</id>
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
        <include>src/main/java/**</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
