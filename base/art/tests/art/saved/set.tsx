<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="set" tilewidth="8" tileheight="8" tilecount="4" columns="2" objectalignment="center">
 <image source="tiles.png" trans="ffffff" width="16" height="16"/>
 <tile id="1" type="wall"><properties><property name="hard" type="int" value="3"/></properties></tile>
 <tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="0" duration="100"/></animation></tile>
</tileset>
