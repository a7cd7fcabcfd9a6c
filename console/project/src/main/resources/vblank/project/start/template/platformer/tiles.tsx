<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="16" columns="8">
 <image source="tiles.png" width="64" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="plank"/>
 <tile id="3" type="deadly"/>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="400"/>
   <frame tileid="5" duration="150"/>
  </animation>
 </tile>
 <tile id="6" type="solid"/>
 <tile id="9" type="deadly">
  <animation>
   <frame tileid="9" duration="300"/>
   <frame tileid="10" duration="300"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="220"/>
   <frame tileid="12" duration="220"/>
  </animation>
 </tile>
 <tile id="14" type="deadly"/>
</tileset>
