<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="12" tileheight="12" tilecount="9" columns="9">
 <image source="tiles.png" width="108" height="12"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid">
  <animation>
   <frame tileid="6" duration="500"/>
   <frame tileid="7" duration="500"/>
  </animation>
 </tile>
</tileset>
