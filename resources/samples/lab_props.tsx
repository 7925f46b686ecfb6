<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Lab props" tilewidth="32" tileheight="53" tilecount="2" columns="0">
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <tile id="0" type="person">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="10" />
   <property name="pivotY" type="float" value="44" />
   <property name="solidHeight" type="float" value="44" />
  </properties>
  <image source="art/lab_props/person.png" width="32" height="53" />
 </tile>
 <tile id="1" type="lantern">
  <properties>
   <property name="footprintX" type="float" value="0.25" />
   <property name="footprintY" type="float" value="0.25" />
   <property name="pivotX" type="float" value="10" />
   <property name="pivotY" type="float" value="17" />
   <property name="solidHeight" type="float" value="17" />
  </properties>
  <image source="art/lab_props/lantern.png" width="20" height="21" />
 </tile>
</tileset>
