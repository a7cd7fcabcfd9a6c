<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="set" tilewidth="2" tileheight="2" spacing="1" margin="1" tilecount="2" columns="2">
 <image source="sheet.png" trans="f27db4" width="7" height="4"/>
 <tile id="1" type="water">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1" duration="100"/>
   <frame tileid="0" duration="50"/>
  </animation>
 </tile>
</tileset>
