<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Island props" tilewidth="98" tileheight="86" tilecount="11" columns="0">
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <tile id="0" type="castle">
  <properties>
   <property name="footprintX" type="float" value="0.9" />
   <property name="footprintY" type="float" value="0.9" />
   <property name="pivotX" type="float" value="42" />
   <property name="pivotY" type="float" value="62" />
   <property name="solidHeight" type="float" value="62" />
  </properties>
  <image source="art/island_props/castle.png" width="98" height="86" />
 </tile>
 <tile id="1" type="cottages">
  <properties>
   <property name="footprintX" type="float" value="0.8" />
   <property name="footprintY" type="float" value="0.8" />
   <property name="pivotX" type="float" value="27" />
   <property name="pivotY" type="float" value="31" />
   <property name="solidHeight" type="float" value="31" />
  </properties>
  <image source="art/island_props/hamlet.png" width="62" height="45" />
 </tile>
 <tile id="2" type="cottage">
  <properties>
   <property name="footprintX" type="float" value="0.45" />
   <property name="footprintY" type="float" value="0.45" />
   <property name="pivotX" type="float" value="18" />
   <property name="pivotY" type="float" value="27" />
   <property name="solidHeight" type="float" value="27" />
  </properties>
  <image source="art/island_props/cottage.png" width="42" height="38" />
 </tile>
 <tile id="3" type="cottage">
  <properties>
   <property name="footprintX" type="float" value="0.55" />
   <property name="footprintY" type="float" value="0.55" />
   <property name="pivotX" type="float" value="22" />
   <property name="pivotY" type="float" value="30" />
   <property name="solidHeight" type="float" value="30" />
  </properties>
  <image source="art/island_props/farmhouse.png" width="50" height="43" />
 </tile>
 <tile id="4" type="tower">
  <properties>
   <property name="footprintX" type="float" value="0.3" />
   <property name="footprintY" type="float" value="0.3" />
   <property name="pivotX" type="float" value="12" />
   <property name="pivotY" type="float" value="57" />
   <property name="solidHeight" type="float" value="57" />
  </properties>
  <image source="art/island_props/tower.png" width="40" height="67" />
 </tile>
 <tile id="5" type="windmill">
  <properties>
   <property name="footprintX" type="float" value="0.45" />
   <property name="footprintY" type="float" value="0.45" />
   <property name="pivotX" type="float" value="27" />
   <property name="pivotY" type="float" value="50" />
   <property name="solidHeight" type="float" value="50" />
  </properties>
  <image source="art/island_props/windmill.png" width="58" height="66" />
 </tile>
 <tile id="6" type="lighthouse">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="14" />
   <property name="pivotY" type="float" value="67" />
   <property name="solidHeight" type="float" value="67" />
  </properties>
  <image source="art/island_props/lighthouse.png" width="48" height="77" />
 </tile>
 <tile id="7" type="ship">
  <properties>
   <property name="footprintX" type="float" value="0.7" />
   <property name="footprintY" type="float" value="0.7" />
   <property name="pivotX" type="float" value="28" />
   <property name="pivotY" type="float" value="58" />
   <property name="solidHeight" type="float" value="58" />
  </properties>
  <image source="art/island_props/ship.png" width="68" height="77" />
 </tile>
 <tile id="8" type="oak">
  <properties>
   <property name="footprintX" type="float" value="0.15" />
   <property name="footprintY" type="float" value="0.15" />
   <property name="pivotX" type="float" value="10" />
   <property name="pivotY" type="float" value="30" />
   <property name="solidHeight" type="float" value="30" />
  </properties>
  <image source="art/island_props/oak.png" width="30" height="39" />
 </tile>
 <tile id="9" type="pine">
  <properties>
   <property name="footprintX" type="float" value="0.15" />
   <property name="footprintY" type="float" value="0.15" />
   <property name="pivotX" type="float" value="10" />
   <property name="pivotY" type="float" value="33" />
   <property name="solidHeight" type="float" value="33" />
  </properties>
  <image source="art/island_props/pine.png" width="26" height="40" />
 </tile>
 <tile id="10" type="rock">
  <properties>
   <property name="footprintX" type="float" value="0.25" />
   <property name="footprintY" type="float" value="0.25" />
   <property name="pivotX" type="float" value="9" />
   <property name="pivotY" type="float" value="11" />
   <property name="solidHeight" type="float" value="11" />
  </properties>
  <image source="art/island_props/rock.png" width="20" height="17" />
 </tile>
</tileset>
