<?xml version="1.0" encoding="UTF-8"?>
<!-- What the console finds on its class path, under vblank/roms. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>jar</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>*.rom</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${packed}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>*-source.zip</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
