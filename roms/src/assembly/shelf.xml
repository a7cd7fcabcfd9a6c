<?xml version="1.0" encoding="UTF-8"?>
<!-- The plugin can only call a zip .zip, so this gives each ROM its proper name. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>shelf</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>${packed}/skeleton-patrol-rom.zip</source>
      <destName>skeleton-patrol.rom</destName>
    </file>
    <file>
      <source>${packed}/slap-ring-rom.zip</source>
      <destName>slap-ring.rom</destName>
    </file>
    <file>
      <source>${packed}/skirmish-rom.zip</source>
      <destName>skirmish.rom</destName>
    </file>
    <file>
      <source>${packed}/test-card-rom.zip</source>
      <destName>test-card.rom</destName>
    </file>
  </files>
</assembly>
