<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Lab props" tilewidth="214" tileheight="135" tilecount="5" columns="0">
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
 <tile id="2" type="corner">
  <properties>
   <property name="footprintX" type="float" value="3" />
   <property name="footprintY" type="float" value="3" />
   <property name="pivotX" type="float" value="99" />
   <property name="pivotY" type="float" value="92" />
   <property name="solidHeight" type="float" value="44" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 3.0, &quot;sizeY&quot;: 0.5, &quot;height&quot;: 44}, {&quot;x&quot;: 0.0, &quot;y&quot;: 0.5, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.5, &quot;sizeY&quot;: 2.5, &quot;height&quot;: 44}]" />
  </properties>
  <image source="art/lab_props/corner.png" width="214" height="106" />
 </tile>
 <tile id="3" type="doorway">
  <properties>
   <property name="footprintX" type="float" value="2.5" />
   <property name="footprintY" type="float" value="0.75" />
   <property name="pivotX" type="float" value="55" />
   <property name="pivotY" type="float" value="101" />
   <property name="solidHeight" type="float" value="76" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.75, &quot;sizeY&quot;: 0.75, &quot;height&quot;: 56}, {&quot;x&quot;: 1.75, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.75, &quot;sizeY&quot;: 0.75, &quot;height&quot;: 56}, {&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 56, &quot;sizeX&quot;: 2.5, &quot;sizeY&quot;: 0.75, &quot;height&quot;: 20}]" />
  </properties>
  <image source="art/lab_props/doorway.png" width="136" height="135" />
 </tile>
 <tile id="4" type="stairs">
  <properties>
   <property name="footprintX" type="float" value="3" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="67" />
   <property name="pivotY" type="float" value="80" />
   <property name="solidHeight" type="float" value="48" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.75, &quot;sizeY&quot;: 1.0, &quot;height&quot;: 48, &quot;walkable&quot;: true}, {&quot;x&quot;: 0.75, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 2.25, &quot;sizeY&quot;: 1.0, &quot;height&quot;: 48, &quot;walkable&quot;: true, &quot;rises&quot;: &quot;-x&quot;}]" />
  </properties>
  <image source="art/lab_props/stairs.png" width="136" height="116" />
 </tile>
</tileset>
