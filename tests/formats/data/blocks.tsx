<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="blocks.png" width="64" height="16"/>
 <tile id="0">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="1">
  <properties><property name="surface" value="ice"/></properties>
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 0,4"/></object></objectgroup>
 </tile>
 <tile id="2">
  <objectgroup><object id="1" template="crate.tx" x="0" y="8" width="16" height="8"/></objectgroup>
 </tile>
</tileset>
