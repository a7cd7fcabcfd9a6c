<?xml version="1.0" encoding="UTF-8"?>
<!-- vblank-web.jar: what "vblank build" needs for a page beyond vblank.jar, which is on the class path with it. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>toolchain</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <containerDescriptorHandlers>
    <containerDescriptorHandler>
      <handlerName>metaInf-services</handlerName>
    </containerDescriptorHandler>
  </containerDescriptorHandlers>
  <dependencySets>
    <dependencySet>
      <includes>
        <include>vblank:vblank-web</include>
        <include>vblank:vblank-web-export</include>
        <include>org.teavm:*</include>
        <include>org.ow2.asm:asm-analysis</include>
        <include>com.jcraft:jzlib</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <!-- A cartridge has no locale and no calendar. -->
        <excludes>
          <exclude>**/cldr-json.zip</exclude>
          <exclude>org/threeten/**</exclude>
          <exclude>**/module-info.class</exclude>
          <exclude>META-INF/maven/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
